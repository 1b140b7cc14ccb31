# For promtool. In each case the node "bad" must raise the alert, and no other may.
rule_files: [../../../deploy/prometheus/alerts.yaml]
tests:
  - interval: 1m
    input_series:
      - { series: 'up{job="arcade",instance="good"}', values: "1 1 1 1 0 0" }
      - { series: 'up{job="arcade",instance="bad"}', values: "0x5" }
    alert_rule_test:
      - alertname: ArcadeNodeDown
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: critical, instance: bad, job: arcade }
            exp_annotations:
              summary: "bad does not answer."
  - interval: 1m
    input_series:
      - { series: 'arcade_store_healthy{instance="good"}', values: "1x5" }
      - { series: 'arcade_store_healthy{instance="bad"}', values: "1x5" }
      - { series: 'arcade_directory_healthy{instance="bad"}', values: "0x5" }
    alert_rule_test:
      - alertname: ArcadeDatabaseUnreachable
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: critical, instance: bad }
            exp_annotations:
              summary: "bad cannot use its database. Runs wait in its data folder, if that can be written."
  - interval: 1m
    input_series:
      - { series: 'arcade_rooms_lost_total{instance="good"}', values: "1x30" }
      - { series: 'arcade_rooms_lost_total{instance="bad"}', values: "_x25 1x4" }
    alert_rule_test:
      - alertname: ArcadeRoomsLost
        eval_time: 28m
        exp_alerts:
          - exp_labels: { severity: warning, instance: bad }
            exp_annotations:
              summary: "bad could not resume a saved room. Its log says why."
  - interval: 1m
    input_series:
      - { series: 'arcade_store_backlog{instance="good"}', values: "100x5" }
      - { series: 'arcade_store_backlog{instance="bad"}', values: "6000x5" }
    alert_rule_test:
      - alertname: ArcadeStoreFallingBehind
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: warning, instance: bad }
            exp_annotations:
              summary: "bad ends runs faster than the database takes them."
  - interval: 1m
    input_series:
      - { series: 'arcade_tick_lateness_seconds_count{instance="good"}', values: "0+3600x20" }
      - { series: 'arcade_tick_lateness_seconds_bucket{instance="good",le="0.0167"}', values: "0+3599x20" }
      - { series: 'arcade_tick_lateness_seconds_count{instance="bad"}', values: "0+3600x20" }
      - { series: 'arcade_tick_lateness_seconds_bucket{instance="bad",le="0.0167"}', values: "0+3500x20" }
    alert_rule_test:
      - alertname: ArcadeTicksLate
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning, instance: bad }
            exp_annotations:
              summary: "bad is late for over 1% of its ticks. Give it a whole core, or add a node."
  - interval: 1m
    input_series:
      - { series: 'arcade_inputs_total{instance="good"}', values: "0+60x20" }
      - { series: 'arcade_late_inputs_total{instance="good"}', values: "0+30x20" }
      - { series: 'arcade_inputs_total{instance="bad"}', values: "0+6000x20" }
      - { series: 'arcade_late_inputs_total{instance="bad"}', values: "0+600x20" }
    alert_rule_test:
      - alertname: ArcadeInputsLate
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning, instance: bad }
            exp_annotations:
              summary: "Over 5% of inputs reach bad too late. Look at its network and proxy."
  - interval: 1m
    input_series:
      - { series: 'arcade_players{instance="good"}', values: "3000x20" }
      - { series: 'arcade_players{instance="bad"}', values: "4500x20" }
    alert_rule_test:
      - alertname: ArcadeNodeNearlyFull
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning, instance: bad }
            exp_annotations:
              summary: "bad has nearly all the players that one core carries. Add a node."
  - interval: 1m
    input_series:
      - { series: 'arcade_certificate_expiry_timestamp_seconds{instance="plain"}', values: "0x20" }
      - { series: 'arcade_certificate_expiry_timestamp_seconds{instance="good"}', values: "2000000x20" }
      - { series: 'arcade_certificate_expiry_timestamp_seconds{instance="bad"}', values: "500000x20" }
    alert_rule_test:
      - alertname: ArcadeCertificateExpiring
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning, instance: bad }
            exp_annotations:
              summary: "The certificate of bad expires within a week. Look at its renewal and its log."
  - interval: 1m
    input_series:
      - { series: 'arcade_store_stuck{instance="good"}', values: "0x5" }
      - { series: 'arcade_store_stuck{instance="bad"}', values: "1x5" }
    alert_rule_test:
      - alertname: ArcadeStoreStuck
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: critical, instance: bad }
            exp_annotations:
              summary: "The database refuses some runs of bad. Its log says why."
