# Name this file under `rule_files`, and scrape each node under the job `arcade`.
groups:
  - name: arcade
    rules:
      - alert: ArcadeNodeDown
        expr: up{job="arcade"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: ArcadeDatabaseUnreachable
        expr: arcade_store_healthy == 0 or arcade_directory_healthy == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot use its database. Runs wait in its data folder, if that can be written."

      # The counter is raised as a process starts, so Prometheus may never see it at zero.
      - alert: ArcadeRoomsLost
        expr: arcade_rooms_lost_total > 0 unless arcade_rooms_lost_total == arcade_rooms_lost_total offset 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} could not resume a saved room. Its log says why."

      - alert: ArcadeStoreStuck
        expr: arcade_store_stuck > 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "The database refuses some runs of {{ $labels.instance }}. Its log says why."

      # A quarter of the default --max-backlog.
      - alert: ArcadeStoreFallingBehind
        expr: arcade_store_backlog > 5000
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} ends runs faster than the database takes them."

      - alert: ArcadeTicksLate
        expr: >
          rate(arcade_tick_lateness_seconds_bucket{le="0.0167"}[5m])
          / ignoring (le) rate(arcade_tick_lateness_seconds_count[5m]) < 0.99
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} is late for over 1% of its ticks. Give it a whole core, or add a node."

      # The minimum input rate stops one player on a bad connection from raising the alert.
      - alert: ArcadeInputsLate
        expr: >
          rate(arcade_late_inputs_total[5m]) / rate(arcade_inputs_total[5m]) > 0.05
          and rate(arcade_inputs_total[5m]) > 20
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "Over 5% of inputs reach {{ $labels.instance }} too late. Look at its network and proxy."

      # A server without TLS gives 0.
      - alert: ArcadeCertificateExpiring
        expr: (arcade_certificate_expiry_timestamp_seconds > 0) - time() < 7 * 86400
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The certificate of {{ $labels.instance }} expires within a week. Look at its renewal and its log."

      - alert: ArcadeNodeNearlyFull
        expr: arcade_players > 4000
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} has nearly all the players that one core carries. Add a node."
