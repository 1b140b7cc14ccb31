--
-- PostgreSQL database dump
--

\restrict W8nJnYw9ntqSKglaWuPkDExYwCsY84Kv0jvsM5ribUQektI9Rtd2auwAeNwrPsf

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: bans; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bans (
    player text NOT NULL
);


--
-- Name: barred_names; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.barred_names (
    player text NOT NULL,
    name text NOT NULL
);


--
-- Name: bests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bests (
    board integer NOT NULL,
    player text NOT NULL,
    cost integer NOT NULL,
    ended_at_ms bigint NOT NULL,
    run text NOT NULL
);


--
-- Name: blocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.blocks (
    board integer NOT NULL,
    cost integer NOT NULL,
    ended_at_ms bigint NOT NULL,
    run text NOT NULL,
    players integer NOT NULL
);


--
-- Name: boards; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.boards (
    id integer NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    rules integer NOT NULL,
    course text NOT NULL,
    period text NOT NULL
);


--
-- Name: cup_players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cup_players (
    cup text NOT NULL,
    stand_in text NOT NULL,
    player text NOT NULL,
    name_reset integer NOT NULL,
    place integer NOT NULL,
    points integer NOT NULL
);


--
-- Name: cup_runs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cup_runs (
    cup text NOT NULL,
    run text NOT NULL
);


--
-- Name: cups; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cups (
    id text NOT NULL,
    ended_at_ms bigint NOT NULL,
    players integer NOT NULL,
    page text NOT NULL
);


--
-- Name: gatherers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.gatherers (
    board text NOT NULL,
    node text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: group_bars; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.group_bars (
    group_id text NOT NULL,
    player text NOT NULL
);


--
-- Name: group_members; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.group_members (
    group_id text NOT NULL,
    player text NOT NULL,
    number integer NOT NULL
);


--
-- Name: nodes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.nodes (
    id text NOT NULL,
    url text NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    live integer NOT NULL,
    draining integer NOT NULL,
    players integer NOT NULL,
    public_rooms text NOT NULL
);


--
-- Name: past_bests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.past_bests (
    player text NOT NULL,
    board integer NOT NULL,
    ended_at_ms bigint NOT NULL,
    cost integer NOT NULL
);


--
-- Name: player_groups; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.player_groups (
    id text NOT NULL,
    name text NOT NULL,
    maker text NOT NULL,
    room text NOT NULL
);


--
-- Name: players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    battles integer DEFAULT 0 NOT NULL,
    battle_wins integer DEFAULT 0 NOT NULL,
    last_day integer DEFAULT 0 NOT NULL,
    streak integer DEFAULT 0 NOT NULL
);


--
-- Name: roll_calls; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.roll_calls (
    id text NOT NULL,
    node text NOT NULL,
    asked_at_ms bigint NOT NULL,
    answer text NOT NULL
);


--
-- Name: room_codes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.room_codes (
    code text NOT NULL,
    node text NOT NULL
);


--
-- Name: runs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.runs (
    id text NOT NULL,
    player text NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    rules integer NOT NULL,
    course text NOT NULL,
    seed bigint NOT NULL,
    score integer NOT NULL,
    ticks integer NOT NULL,
    outcome text NOT NULL,
    bot integer NOT NULL,
    ended_at_ms bigint NOT NULL,
    inputs text NOT NULL,
    day integer DEFAULT 0 NOT NULL,
    place integer DEFAULT 0 NOT NULL,
    racers integer DEFAULT 0 NOT NULL,
    copy_of text DEFAULT ''::text NOT NULL,
    held integer DEFAULT 0 NOT NULL
);


--
-- Name: saved_logs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.saved_logs (
    code text NOT NULL,
    step bigint NOT NULL,
    bytes text NOT NULL
);


--
-- Name: saved_rooms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.saved_rooms (
    code text NOT NULL,
    owner text NOT NULL,
    epoch bigint NOT NULL,
    step bigint NOT NULL,
    saved_at_ms bigint NOT NULL,
    loads integer DEFAULT 0 NOT NULL
);


--
-- Name: saved_states; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.saved_states (
    code text NOT NULL,
    bytes text NOT NULL
);


--
-- Name: schema_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.schema_version (
    version integer NOT NULL
);


--
-- Name: seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seats (
    player text NOT NULL,
    code text NOT NULL,
    node text NOT NULL
);


--
-- Name: settings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.settings (
    name text NOT NULL,
    value text NOT NULL
);


--
-- Name: stretches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.stretches (
    hash bigint NOT NULL,
    run text NOT NULL,
    player text NOT NULL,
    played_at_ms bigint NOT NULL
);


--
-- Data for Name: bans; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.bans (player) FROM stdin;
e5639af6e289d0db
\.


--
-- Data for Name: barred_names; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.barred_names (player, name) FROM stdin;
21246a7a27fa2e23	Rude
\.


--
-- Data for Name: bests; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.bests (board, player, cost, ended_at_ms, run) FROM stdin;
1	82503a6da2d4c05f	0	1798912211838	9d9f2a4d5d75b1e3
2	82503a6da2d4c05f	0	1798912211838	9d9f2a4d5d75b1e3
3	82503a6da2d4c05f	0	1798912211838	9d9f2a4d5d75b1e3
1	81b6239e8a7a6c9b	0	1798912213438	dbf431cc432f34cf
1	0e105d2b94cdd55e	0	1798912213438	345d01f69386f204
2	81b6239e8a7a6c9b	0	1798912213438	dbf431cc432f34cf
2	0e105d2b94cdd55e	0	1798912213438	345d01f69386f204
3	81b6239e8a7a6c9b	0	1798912213438	dbf431cc432f34cf
3	0e105d2b94cdd55e	0	1798912213438	345d01f69386f204
4	43012923bb57953d	-1	1798912214388	254c817e1130b53b
4	7db6afb70975956d	-1	1798912214388	206a3ac7f7526206
4	847031d1c508e55e	-1	1798912214388	93341f72a5487c69
4	21246a7a27fa2e23	-1	1798912214388	7be277675ab2693d
5	43012923bb57953d	-1	1798912214388	254c817e1130b53b
5	7db6afb70975956d	-1	1798912214388	206a3ac7f7526206
5	847031d1c508e55e	-1	1798912214388	93341f72a5487c69
5	21246a7a27fa2e23	-1	1798912214388	7be277675ab2693d
6	43012923bb57953d	-1	1798912214388	254c817e1130b53b
6	7db6afb70975956d	-1	1798912214388	206a3ac7f7526206
6	847031d1c508e55e	-1	1798912214388	93341f72a5487c69
6	21246a7a27fa2e23	-1	1798912214388	7be277675ab2693d
4	a593d26ee179f3e2	-9	1798912217254	99d7b720c3a31d3f
5	a593d26ee179f3e2	-9	1798912217254	99d7b720c3a31d3f
6	a593d26ee179f3e2	-9	1798912217254	99d7b720c3a31d3f
4	81b6239e8a7a6c9b	-8	1798912229304	f3e09761440ca72c
4	82503a6da2d4c05f	-1	1798912220571	3114bcd6cc8238ce
4	0e105d2b94cdd55e	-1	1798912220571	ad2fd682a6513545
5	81b6239e8a7a6c9b	-8	1798912229304	f3e09761440ca72c
5	82503a6da2d4c05f	-1	1798912220571	3114bcd6cc8238ce
5	0e105d2b94cdd55e	-1	1798912220571	ad2fd682a6513545
6	81b6239e8a7a6c9b	-8	1798912229304	f3e09761440ca72c
6	82503a6da2d4c05f	-1	1798912220571	3114bcd6cc8238ce
6	0e105d2b94cdd55e	-1	1798912220571	ad2fd682a6513545
1	56a0974891a01a8d	-4	1798912220688	491f218813a38a10
1	e802c999d6fea5c6	-4	1798912220688	000f75d69461153d
2	56a0974891a01a8d	-4	1798912220688	491f218813a38a10
2	e802c999d6fea5c6	-4	1798912220688	000f75d69461153d
3	56a0974891a01a8d	-4	1798912220688	491f218813a38a10
3	e802c999d6fea5c6	-4	1798912220688	000f75d69461153d
4	07a40cb2a9c2b803	-17	1798912220688	c8cf08d1a1abcd65
4	298c2af47b5ed236	-17	1798912220688	2b43aa3381fb4823
5	07a40cb2a9c2b803	-17	1798912220688	c8cf08d1a1abcd65
5	298c2af47b5ed236	-17	1798912220688	2b43aa3381fb4823
6	07a40cb2a9c2b803	-17	1798912220688	c8cf08d1a1abcd65
6	298c2af47b5ed236	-17	1798912220688	2b43aa3381fb4823
7	04df132965494b91	-3	1798912220804	82e6527641c01e7a
7	7ec3607c7c63de71	-3	1798912220804	8c2901170e4cd0a4
8	04df132965494b91	-3	1798912220804	82e6527641c01e7a
8	7ec3607c7c63de71	-3	1798912220804	8c2901170e4cd0a4
9	04df132965494b91	-3	1798912220804	82e6527641c01e7a
9	7ec3607c7c63de71	-3	1798912220804	8c2901170e4cd0a4
10	48c3776fe3ea4f5c	-6	1798912220804	084eceff6bfc637d
10	b906ec0ecc8daef6	-6	1798912220804	0548a74fd1784965
11	48c3776fe3ea4f5c	-6	1798912220804	084eceff6bfc637d
11	b906ec0ecc8daef6	-6	1798912220804	0548a74fd1784965
12	48c3776fe3ea4f5c	-6	1798912220804	084eceff6bfc637d
12	b906ec0ecc8daef6	-6	1798912220804	0548a74fd1784965
13	03c9d69655341694	-304	1798912220804	e6c48261e57d802d
13	ff2280062fb70603	-299	1798912220804	e4353bf94ac4ac55
14	03c9d69655341694	-304	1798912220804	e6c48261e57d802d
14	ff2280062fb70603	-299	1798912220804	e4353bf94ac4ac55
15	03c9d69655341694	-304	1798912220804	e6c48261e57d802d
15	ff2280062fb70603	-299	1798912220804	e4353bf94ac4ac55
16	a593d26ee179f3e2	-1	1798912225188	3202ea6f75b61798
16	43012923bb57953d	-1	1798912225188	588d46e53166d875
16	7db6afb70975956d	-3	1798912226588	fdef8524086bfa9a
17	7db6afb70975956d	0	1798912232721	bdf93e5f897217ca
17	a593d26ee179f3e2	0	1798912232721	6d66b3f7a508e2e5
17	43012923bb57953d	0	1798912232721	a33cec7b91023f16
16	81b6239e8a7a6c9b	-1	1798912236438	ea554fa6a419c286
16	82503a6da2d4c05f	-1	1798912236438	5e1dd10abb3f2732
18	6e700b3fbd4eecb8	3376	1798912268071	cf5d59608337a716
19	6e700b3fbd4eecb8	3376	1798912268071	cf5d59608337a716
20	6e700b3fbd4eecb8	3376	1798912268071	cf5d59608337a716
18	047221d438dd38a3	3418	1798912268671	5e42b4a713bf7ac4
19	047221d438dd38a3	3418	1798912268671	5e42b4a713bf7ac4
20	047221d438dd38a3	3418	1798912268671	5e42b4a713bf7ac4
21	b759503bc5a40e2d	3433	1798912269188	3d1436ca49a8f6df
22	b759503bc5a40e2d	3433	1798912269188	3d1436ca49a8f6df
23	b759503bc5a40e2d	3433	1798912269188	3d1436ca49a8f6df
24	9e1427eb1f4bd988	3446	1798912269354	447955c4fd85e9c6
25	9e1427eb1f4bd988	3446	1798912269354	447955c4fd85e9c6
26	9e1427eb1f4bd988	3446	1798912269354	447955c4fd85e9c6
21	20b648091506623c	3447	1798912269471	2f75ba9f56a2ce3c
22	20b648091506623c	3447	1798912269471	2f75ba9f56a2ce3c
23	20b648091506623c	3447	1798912269471	2f75ba9f56a2ce3c
27	e6d8a2131f3fc9c0	3576	1798912271338	1fa9d0d0aec6c2ac
28	e6d8a2131f3fc9c0	3576	1798912271338	1fa9d0d0aec6c2ac
29	e6d8a2131f3fc9c0	3576	1798912271338	1fa9d0d0aec6c2ac
24	36d58dd1ac8c07dc	3566	1798912271454	aa49b9e78d67f873
25	36d58dd1ac8c07dc	3566	1798912271454	aa49b9e78d67f873
26	36d58dd1ac8c07dc	3566	1798912271454	aa49b9e78d67f873
27	fbdfceada7dc8a02	3613	1798912272188	41ed33c3c9547f15
28	fbdfceada7dc8a02	3613	1798912272188	41ed33c3c9547f15
29	fbdfceada7dc8a02	3613	1798912272188	41ed33c3c9547f15
30	5eb06cc2525ec0bf	3792	1798912274888	c908ac60005c1910
31	5eb06cc2525ec0bf	3792	1798912274888	c908ac60005c1910
32	5eb06cc2525ec0bf	3792	1798912274888	c908ac60005c1910
33	f0b6ca4963021967	3824	1798912275404	225f0da847179903
34	f0b6ca4963021967	3824	1798912275404	225f0da847179903
35	f0b6ca4963021967	3824	1798912275404	225f0da847179903
30	803d5b867e346fb9	3825	1798912275521	437ba4f6b8ff35b9
31	803d5b867e346fb9	3825	1798912275521	437ba4f6b8ff35b9
32	803d5b867e346fb9	3825	1798912275521	437ba4f6b8ff35b9
33	92d99a62696dce45	3829	1798912275671	fe938fa4e0c6a4d2
34	92d99a62696dce45	3829	1798912275671	fe938fa4e0c6a4d2
35	92d99a62696dce45	3829	1798912275671	fe938fa4e0c6a4d2
36	be5b36d3f7492b5b	4152	1798912280921	31a679f4452c2ecd
37	be5b36d3f7492b5b	4152	1798912280921	31a679f4452c2ecd
38	be5b36d3f7492b5b	4152	1798912280921	31a679f4452c2ecd
36	8f642c0fcdbc8508	4201	1798912281921	5273719d6975c622
37	8f642c0fcdbc8508	4201	1798912281921	5273719d6975c622
38	8f642c0fcdbc8508	4201	1798912281921	5273719d6975c622
4	a664adcbd7db6f90	-1	1798912298004	eeebdb3f18082d85
4	6d667cc9fa03988c	-1	1798912298004	baaab8ba5e95fb0f
5	a664adcbd7db6f90	-1	1798912298004	eeebdb3f18082d85
5	6d667cc9fa03988c	-1	1798912298004	baaab8ba5e95fb0f
6	a664adcbd7db6f90	-1	1798912298004	eeebdb3f18082d85
6	6d667cc9fa03988c	-1	1798912298004	baaab8ba5e95fb0f
1	b2ae5974a34c28f7	0	1798912306256	69cbf046dd35e810
2	b2ae5974a34c28f7	0	1798912306256	69cbf046dd35e810
3	b2ae5974a34c28f7	0	1798912306256	69cbf046dd35e810
\.


--
-- Data for Name: blocks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.blocks (board, cost, ended_at_ms, run, players) FROM stdin;
7	-2147483648	0		2
8	-2147483648	0		2
9	-2147483648	0		2
10	-2147483648	0		2
11	-2147483648	0		2
12	-2147483648	0		2
13	-2147483648	0		2
14	-2147483648	0		2
15	-2147483648	0		2
17	-2147483648	0		3
16	-2147483648	0		5
18	-2147483648	0		2
19	-2147483648	0		2
20	-2147483648	0		2
21	-2147483648	0		2
22	-2147483648	0		2
23	-2147483648	0		2
24	-2147483648	0		2
25	-2147483648	0		2
26	-2147483648	0		2
27	-2147483648	0		2
28	-2147483648	0		2
29	-2147483648	0		2
30	-2147483648	0		2
31	-2147483648	0		2
32	-2147483648	0		2
33	-2147483648	0		2
34	-2147483648	0		2
35	-2147483648	0		2
36	-2147483648	0		2
37	-2147483648	0		2
38	-2147483648	0		2
4	-2147483648	0		12
5	-2147483648	0		12
6	-2147483648	0		12
1	-2147483648	0		6
2	-2147483648	0		6
3	-2147483648	0		6
\.


--
-- Data for Name: boards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.boards (id, game, mode, rules, course, period) FROM stdin;
1	flappy	survival	1	random	day:2027-01-02
2	flappy	survival	1	random	week:2026-12-28
3	flappy	survival	1	random	all
4	runner	survival	1	random	day:2027-01-02
5	runner	survival	1	random	week:2026-12-28
6	runner	survival	1	random	all
7	breakout	survival	1	random	day:2027-01-02
8	breakout	survival	1	random	week:2026-12-28
9	breakout	survival	1	random	all
10	shooter	survival	1	random	day:2027-01-02
11	shooter	survival	1	random	week:2026-12-28
12	shooter	survival	1	random	all
13	swing	survival	1	random	day:2027-01-02
14	swing	survival	1	random	week:2026-12-28
15	swing	survival	1	random	all
16	runner	survival	1	daily	day:2027-01-02
17	flappy	survival	1	daily	day:2027-01-02
18	runner	sprint	1	random	day:2027-01-02
19	runner	sprint	1	random	week:2026-12-28
20	runner	sprint	1	random	all
21	swing	rally	1	random	day:2027-01-02
22	swing	rally	1	random	week:2026-12-28
23	swing	rally	1	random	all
24	swing	sprint	1	random	day:2027-01-02
25	swing	sprint	1	random	week:2026-12-28
26	swing	sprint	1	random	all
27	shooter	rally	1	random	day:2027-01-02
28	shooter	rally	1	random	week:2026-12-28
29	shooter	rally	1	random	all
30	flappy	rally	1	random	day:2027-01-02
31	flappy	rally	1	random	week:2026-12-28
32	flappy	rally	1	random	all
33	runner	rally	1	random	day:2027-01-02
34	runner	rally	1	random	week:2026-12-28
35	runner	rally	1	random	all
36	breakout	rally	1	random	day:2027-01-02
37	breakout	rally	1	random	week:2026-12-28
38	breakout	rally	1	random	all
\.


--
-- Data for Name: cup_players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cup_players (cup, stand_in, player, name_reset, place, points) FROM stdin;
0f81392668d42e84	former-2	81b6239e8a7a6c9b	0	2	15
0f81392668d42e84	former-3	82503a6da2d4c05f	0	2	15
0f81392668d42e84	former-4	0e105d2b94cdd55e	1	2	15
\.


--
-- Data for Name: cup_runs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cup_runs (cup, run) FROM stdin;
0f81392668d42e84	24fcd5a974c0131e
0f81392668d42e84	dbf431cc432f34cf
0f81392668d42e84	9d9f2a4d5d75b1e3
0f81392668d42e84	345d01f69386f204
0f81392668d42e84	3a873187296fea2e
0f81392668d42e84	28c8f5032ee78302
0f81392668d42e84	d58368ca3b127847
0f81392668d42e84	3114bcd6cc8238ce
0f81392668d42e84	ad2fd682a6513545
0f81392668d42e84	81c84e9b43030e17
\.


--
-- Data for Name: cups; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cups (id, ended_at_ms, players, page) FROM stdin;
0f81392668d42e84	1798912220571	5	{"id":"0f81392668d42e84","races":[{"game":"flappy","mode":"survival","standings":[{"id":"bot-1","name":"Pixel (easy)","seat":4,"bot":true,"place":1,"points":7,"score":0,"ticks":150,"outcome":"stopped","replay":"24fcd5a974c0131e"},{"id":"former-2","name":"Former player","seat":0,"bot":false,"place":2,"points":5,"score":0,"ticks":150,"outcome":"crashed","replay":"dbf431cc432f34cf"},{"id":"former-3","name":"Former player","seat":1,"bot":false,"place":2,"points":5,"score":0,"ticks":58,"outcome":"crashed","replay":"9d9f2a4d5d75b1e3"},{"id":"former-4","name":"Former player","seat":2,"bot":false,"place":2,"points":5,"score":0,"ticks":150,"outcome":"crashed","replay":"345d01f69386f204"},{"id":"former-5","name":"Former player","seat":3,"bot":false,"place":2,"points":5,"score":0,"ticks":150,"outcome":"crashed","replay":"3a873187296fea2e"}]},{"game":"runner","mode":"survival","standings":[{"id":"bot-1","name":"Pixel (easy)","seat":4,"bot":true,"place":1,"points":14,"score":1,"ticks":208,"outcome":"stopped","replay":"28c8f5032ee78302"},{"id":"former-2","name":"Former player","seat":0,"bot":false,"place":2,"points":10,"score":1,"ticks":208,"outcome":"crashed","replay":"d58368ca3b127847"},{"id":"former-3","name":"Former player","seat":1,"bot":false,"place":2,"points":10,"score":1,"ticks":208,"outcome":"crashed","replay":"3114bcd6cc8238ce"},{"id":"former-4","name":"Former player","seat":2,"bot":false,"place":2,"points":10,"score":1,"ticks":208,"outcome":"crashed","replay":"ad2fd682a6513545"},{"id":"former-5","name":"Former player","seat":3,"bot":false,"place":2,"points":10,"score":1,"ticks":208,"outcome":"crashed","replay":"81c84e9b43030e17"}]}],"table":[{"id":"bot-1","name":"Pixel (easy)","seat":4,"bot":true,"points":21,"place":1,"gained":14,"team":1},{"id":"former-2","name":"Former player","seat":0,"bot":false,"points":15,"place":2,"gained":10,"team":1},{"id":"former-3","name":"Former player","seat":1,"bot":false,"points":15,"place":2,"gained":10,"team":2},{"id":"former-4","name":"Former player","seat":2,"bot":false,"points":15,"place":2,"gained":10,"team":1},{"id":"former-5","name":"Former player","seat":3,"bot":false,"points":15,"place":2,"gained":10,"team":2}],"teams":[{"team":1,"points":17,"place":1},{"team":2,"points":15,"place":2}],"awards":[{"award":"never_far_behind","id":"former-5"}],"ended_at_ms":1798912220571}
\.


--
-- Data for Name: gatherers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.gatherers (board, node, expires_at) FROM stdin;
\.


--
-- Data for Name: group_bars; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.group_bars (group_id, player) FROM stdin;
e9b3cd857d41ef9b	0e105d2b94cdd55e
\.


--
-- Data for Name: group_members; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.group_members (group_id, player, number) FROM stdin;
25fce3a37f6cb2aa	81b6239e8a7a6c9b	1
25fce3a37f6cb2aa	82503a6da2d4c05f	2
25fce3a37f6cb2aa	0e105d2b94cdd55e	3
e9b3cd857d41ef9b	82503a6da2d4c05f	1
e9b3cd857d41ef9b	81b6239e8a7a6c9b	2
a36b98100dbe8cd0	a664adcbd7db6f90	1
a36b98100dbe8cd0	6d667cc9fa03988c	2
\.


--
-- Data for Name: nodes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.nodes (id, url, seen_at, live, draining, players, public_rooms) FROM stdin;
8f20dd7e0a2e6949	http://127.0.0.1:44553	2027-01-02 17:52:00.930825+00	0	1	6	{"type":"rooms","rooms":[]}
\.


--
-- Data for Name: past_bests; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.past_bests (player, board, ended_at_ms, cost) FROM stdin;
81b6239e8a7a6c9b	6	1798912220571	-1
\.


--
-- Data for Name: player_groups; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.player_groups (id, name, maker, room) FROM stdin;
25fce3a37f6cb2aa	Ann & co	81b6239e8a7a6c9b	9MK7H
e9b3cd857d41ef9b	Smith & co	82503a6da2d4c05f	
a36b98100dbe8cd0	Browsers	a664adcbd7db6f90	MTE7K
\.


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.players (id, name, battles, battle_wins, last_day, streak) FROM stdin;
82503a6da2d4c05f	Ben	0	0	20820	1
0e105d2b94cdd55e	Player d55e	0	0	20820	1
81b6239e8a7a6c9b	Ann	0	0	20820	1
bot	Bot	0	0	0	0
21246a7a27fa2e23	Player 2e23	0	0	20820	1
43012923bb57953d	Дарья	0	0	20820	1
7db6afb70975956d	민준 🎮	0	0	20820	1
847031d1c508e55e	O'Neil "<b>\\	0	0	20820	1
a593d26ee179f3e2	Zoë	0	0	20820	1
e5639af6e289d0db	Cheat	0	0	20820	1
07a40cb2a9c2b803	Load 1	0	0	20820	1
298c2af47b5ed236	Load 2	0	0	20820	1
56a0974891a01a8d	Load 1	0	0	20820	1
5b2ff071a3066c34	Load 1	1	1	20820	1
cb3cfffc4a9beecd	Load 2	1	0	20820	1
e802c999d6fea5c6	Load 2	0	0	20820	1
03c9d69655341694	Load 1	0	0	20820	1
04df132965494b91	Load 1	0	0	20820	1
1ec46e3ecca7b68f	Load 1	1	0	20820	1
235ca5a10c9fb160	Load 1	1	1	20820	1
38ceecf86911d8df	Load 2	1	1	20820	1
48c3776fe3ea4f5c	Load 1	0	0	20820	1
726f5f58190dfe13	Load 2	1	1	20820	1
7ec3607c7c63de71	Load 2	0	0	20820	1
994c755a9b66d480	Load 1	1	0	20820	1
b906ec0ecc8daef6	Load 2	0	0	20820	1
beddb5163c8cc0fe	Load 2	1	1	20820	1
e9e3241e88c9eac9	Load 1	1	1	20820	1
f57ecf738199f510	Load 2	1	1	20820	1
ff2280062fb70603	Load 2	0	0	20820	1
ba33ce09536382fa	Rival	1	0	20820	1
e5b99a9e4133f1ab	Fighter	1	1	20820	1
0450b76640409008	Original	0	0	20820	1
f9f49288fe85b636	Program	0	0	0	0
8b1752977ee2f1f7	Copier	0	0	20820	1
6e700b3fbd4eecb8	Load 1	0	0	20820	1
047221d438dd38a3	Load 2	0	0	20820	1
b759503bc5a40e2d	Load 1	0	0	20820	1
9e1427eb1f4bd988	Load 1	0	0	20820	1
20b648091506623c	Load 2	0	0	20820	1
e6d8a2131f3fc9c0	Load 1	0	0	20820	1
36d58dd1ac8c07dc	Load 2	0	0	20820	1
fbdfceada7dc8a02	Load 2	0	0	20820	1
5eb06cc2525ec0bf	Load 1	0	0	20820	1
f0b6ca4963021967	Load 1	0	0	20820	1
803d5b867e346fb9	Load 2	0	0	20820	1
92d99a62696dce45	Load 2	0	0	20820	1
be5b36d3f7492b5b	Load 1	0	0	20820	1
8f642c0fcdbc8508	Load 2	0	0	20820	1
6d667cc9fa03988c	Åsa	0	0	20820	1
a664adcbd7db6f90	Host	0	0	20820	1
b130cb4e697284a5	Bot	0	0	0	0
b2ae5974a34c28f7	Renée	0	0	20820	1
\.


--
-- Data for Name: roll_calls; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.roll_calls (id, node, asked_at_ms, answer) FROM stdin;
\.


--
-- Data for Name: room_codes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.room_codes (code, node) FROM stdin;
7YATA	8f20dd7e0a2e6949
9KCJC	8f20dd7e0a2e6949
C7W4E	8f20dd7e0a2e6949
\.


--
-- Data for Name: runs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.runs (id, player, game, mode, rules, course, seed, score, ticks, outcome, bot, ended_at_ms, inputs, day, place, racers, copy_of, held) FROM stdin;
9d9f2a4d5d75b1e3	82503a6da2d4c05f	flappy	survival	1	random	1532890991	0	58	crashed	0	1798912211838	KA==	20820	0	0		0
dbf431cc432f34cf	81b6239e8a7a6c9b	flappy	survival	1	random	1532890991	0	150	crashed	0	1798912213438		20820	0	0		0
345d01f69386f204	0e105d2b94cdd55e	flappy	survival	1	random	1532890991	0	150	crashed	0	1798912213438		20820	0	0		0
24fcd5a974c0131e	bot	flappy	survival	1	random	1532890991	0	150	stopped	1	1798912213438	2AGMAYgB	20820	0	0		0
254c817e1130b53b	43012923bb57953d	runner	survival	1	random	3880986733	1	208	crashed	0	1798912214388		20820	0	0		0
206a3ac7f7526206	7db6afb70975956d	runner	survival	1	random	3880986733	1	208	crashed	0	1798912214388		20820	0	0		0
93341f72a5487c69	847031d1c508e55e	runner	survival	1	random	3880986733	1	208	crashed	0	1798912214388		20820	0	0		0
7be277675ab2693d	21246a7a27fa2e23	runner	survival	1	random	3880986733	1	208	crashed	0	1798912214388		20820	0	0		0
99d7b720c3a31d3f	a593d26ee179f3e2	runner	survival	1	random	3880986733	9	376	crashed	0	1798912217254	/AWIAw==	20820	0	0		0
ff8977eff447dd92	e5639af6e289d0db	runner	survival	1	random	3880986733	15	422	crashed	0	1798912218054	/AWIA5wC	20820	0	0		0
d58368ca3b127847	81b6239e8a7a6c9b	runner	survival	1	random	3940992295	1	208	crashed	0	1798912220571		20820	0	0		0
3114bcd6cc8238ce	82503a6da2d4c05f	runner	survival	1	random	3940992295	1	208	crashed	0	1798912220571	KA==	20820	0	0		0
ad2fd682a6513545	0e105d2b94cdd55e	runner	survival	1	random	3940992295	1	208	crashed	0	1798912220571		20820	0	0		0
28c8f5032ee78302	bot	runner	survival	1	random	3940992295	1	208	stopped	1	1798912220571	7AU=	20820	0	0		0
c8cf08d1a1abcd65	07a40cb2a9c2b803	runner	survival	1	random	3950913344	17	540	stopped	0	1798912220688	sAZQUHxQqAHcAlCcAQ==	20820	0	0		0
2b43aa3381fb4823	298c2af47b5ed236	runner	survival	1	random	3950913344	17	540	stopped	0	1798912220688	rAZQUHhQsAHkAlCcAQ==	20820	0	0		0
b9b6b6232024dd5d	5b2ff071a3066c34	runner	battle	1	random	2263705969	95	540	stopped	0	1798912220688	3APAApwCxATUAjUC	20820	1	2		0
f8960dea12993f10	cb3cfffc4a9beecd	runner	battle	1	random	2263705969	90	540	stopped	0	1798912220688	3APAApgCyATUAg==	20820	2	2		0
491f218813a38a10	56a0974891a01a8d	flappy	survival	1	random	2535998058	4	540	stopped	0	1798912220688	oAGMAZgBfHxcGBh0fJwBfHxkfHx8fA==	20820	0	0		0
000f75d69461153d	e802c999d6fea5c6	flappy	survival	1	random	2535998058	4	540	stopped	0	1798912220688	fIwBeJwBgAF8GBgYZHyYAXx8dHx8dHw=	20820	0	0		0
d10792fb27edb09c	1ec46e3ecca7b68f	flappy	battle	1	random	1549673079	72	539	stopped	0	1798912220804	qAOoAYABeKQBcJABpAElASEAfKQBYECQAQ==	20820	2	2		0
b94733c1cc6fbd91	beddb5163c8cc0fe	flappy	battle	1	random	1549673079	72	540	stopped	0	1798912220804	qAOoAYABfKQBaJABqAElASEAfKQBYDSIAQ==	20820	1	2		0
82e6527641c01e7a	04df132965494b91	breakout	survival	1	random	3351867037	3	540	stopped	0	1798912220804	BuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBALgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbuAwb+AwaKBAaaBAamBAa2BAbCBAbSBAbeBAbuBAb6BAaKBQaWBQamBQayBQbCBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbABQa0BQakBQaYBQaIBQb8BAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbgBAbQBAbEBAa0BAaoBAaYBAaMBAb8AwbwAwbgAwbUAwbEAwa4AwaoAwaqAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaaAwacAwaoAwa4AwbEAwbUAwbgAwbwAwb8AwaMBAaYBAaoBAa0BAbEBAbQBAbgBAbsBAb8BAaIBQaYBQakBQa0BQbABQbQBQbcBQbsBQb4BQaIBgaUBgakBgawBgbABgbMBgbcBgboBgb4BgaEBwaUBwagBwawBwa8BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwa+BwbABwawBwakBwaUBwaIBwb4BgbsBgbcBgbQBgbABga0BgakBgaYBgaIBgb8BQbsBQbgBQbQBQbEBQa0BQaoBQ==	20820	0	0		0
8c2901170e4cd0a4	7ec3607c7c63de71	breakout	survival	1	random	3351867037	3	540	stopped	0	1798912220804	BuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBuIDBuADBALiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbiAwbgAwbwAwb8AwaMBAaYBAaoBAa0BAbEBAbQBAbgBAbsBAb8BAaIBQaYBQakBQa0BQbABQbQBQbcBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbsBQbqBQbeBQbOBQbCBQayBQamBQaWBQaKBQb6BAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbuBAbsBAbgBAbQBAbEBAa0BAaoBAaYBAaMBAb8AwbwAwbgAwbUAwbEAwa4AwaoAwacAwaMAwaAAwbwAgbkAgbUAgbIAga4AgasAgacAgaQAgaAAgb0AQbkAQbYAQbIAQa8AQasAQagAQaQAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaEAQaCAQaSAQaeAQauAQa6AQbKAQbWAQbmAQbyAQaCAgaOAgaeAgaqAga6AgbGAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbUAgbWAgbiAgbyAgb+AgaOAwaaAwaqAwa2AwbGAwbSAwbiAwbuAwb+AwaKBAaaBAamBAa2BAbCBAbSBAbeBAbuBAb6BAaKBQaWBQamBQayBQbCBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQbOBQbQBQ==	20820	0	0		0
1b779ecdabdb7f1f	235ca5a10c9fb160	breakout	battle	1	random	2357012717	46	540	stopped	0	1798912220804	BAKQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgYiBiAGIgYgBiIGIAYiBiAGIgYgBiIGIAYiBiAGIgYgBiIGIAYiBiAGIgYgBiIGIAYiBiAGIgYgBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBjIGNAYyBsQBBsIBBsQBBsIBBsQBBsIBBsQBBsIBBsQBBsIBBsQBBsIBBsQBBsIBBr4BBrwBBr4BBrwBBr4BBrwBBr4BBrwBBr4BBrwBBr4BBrwBBr4BBjIGNAYyBjQGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEG+gEG/AEG+gEG/AEG+gEGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGMgY0BjIGNAYyBjQGMgY0BrwEBr4EBrwEBr4EBrwEBr4EBrwEBsQEBsIEBsQEBsIEBsQEBsIEBsQEBsIEBsQEBsIEBsQEBsIEBsQEBsIEBsQEBsIEBsQEBsIEBsQEBsIEBsQEBsIEBsQEBsIEBsQEBsIEBsQEBsIEBsQEBsIEBsQEBsIEBsQEBsIEBsQEBsIEBsQE	20820	1	2		0
273bc8edeff42f86	726f5f58190dfe13	breakout	battle	1	random	2357012717	46	540	stopped	0	1798912220804	BAKQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaOBgaQBgaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgYcBhoGHAYaBhwGGgYcBhoGHAYaBhwGGgYcBhoGHAYaBhwGGgYcBhoGHAYaBhwGGgYcBhoGHAYaBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBjIGNAYyBr4BBrwBBr4BBrwBBr4BBrwBBr4BBrwBBr4BBrwBBr4BBrwBBr4BBrwBBr4BBrwBBr4BBrwBBr4BBrwBBr4BBrwBBr4BBrwBBr4BBrwBBr4BBjIGNAYyBjQGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEG+gEG/AEG+gEG/AEG+gEGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGkAUGkgUGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGMgY0BjIGNAYyBjQGMgY0BsIEBsQEBsIEBsQEBsIEBsQEBsIEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoE	20820	1	2		0
084eceff6bfc637d	48c3776fe3ea4f5c	shooter	survival	1	random	2266266161	6	540	stopped	0	1798912220804	BpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBp4DBq4DBroDBsoDBtYDBALYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbWAwbYAwbIAwa8AwasAwagAwaQAwaEAwb0AgboAgbYAgbMAga8AgawAgagAgaUAgaEAgb4AQboAQbcAQbMAQbAAQawAQakAQaUAQaIAQZ4BmwGXAZQBkAGNAYkBhgEAhYGGAYWBhgGFgYYBhYGGAYWBhgGFgYYBhYGGAYWBhgGFgYYBhYGGAYWBhgGFgYYBhYGGAYWBhgGJAY0BkAGUAZcBmwGeAaIAQaUAQakAQawAQbAAQbMAQbcAQboAQb4AQaEAgaUAgagAgawAga8AgbMAgbYAgboAgb0AgaEAwaQAwagAwasAwa8AwbIAwbYAwbkAwb0AwaABAaQBAacBAasBAa4BAbIBAbUBAbkBAbwBAaABQaMBQacBQaoBQa4BQbEBQQCxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUEAsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBALEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQa2BQQCuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGtgUGuAUGqAUGnAUGjAUGgAUG8AQG5AQG1AQGyAQGuAQGrAQGnAQGkAQGgAQG9AMG5AMG2AMGyAMGvAMGrAMGoAMGkAMGhAMG9AIG6AIG2AIGzAIGvAIGsAIGoAIGlAIGhAIG+AEG6AEG3AEGzAEGwAEGsAEGpAEGlAEGiAEGeAZsBlwGUAZABjQGJAYYBggGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABAICBg4GHgYqBjoGRgZWBmIGcgZ+Bo4BBpoBBqoBBrYBBsYBBtIBBuIBBu4BBv4BBooCBpoCBqYCBrYCBsICBtICBt4CBu4CBvoCBooDBpYDBqYDBrIDBsIDBs4DBt4DBuoDBvoD	20820	0	0		0
0548a74fd1784965	b906ec0ecc8daef6	shooter	survival	1	random	2266266161	6	540	stopped	0	1798912220804	BpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBp4DBq4DBroDBsoDBtYDBuYDBvIDBoIEBAKABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAbyAwbmAwbWAwbKAwa6AwauAwaeAwaSAwaCAwb2AgbmAgbaAgbKAga+AgauAgaiAgaSAgaGAgb2AQbqAQbaAQbOAQa+AQayAQaiAQaWAQaGAQZ6BmoGXgZOBkIGMgYmBhYEAhgGFgYYBhYGGAYWBhgGFgYYBhYGGAYWBhgGFgYYBhYGGAYWBhgGFgYYBhYGGAYWBhgGJAY0BkAGUAZcBmwGeAaIAQaUAQakAQawAQbAAQbMAQbcAQboAQb4AQaEAgaUAgagAgawAga8AgbMAgbYAgboAgb0AgaEAwaQAwagAwasAwa8AwbIAwbYAwbkAwb0AwaABAaQBAacBAasBAa4BAbIBAbUBAbkBAbwBAaABQaMBQacBQaoBQa4BQbEBQQCxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUEAsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBsQFBsYFBALEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQbEBQbGBQQCxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGxAUGxgUGtgUGqgUGmgUGjgUG/gQG8gQG4gQG1gQGxgQGugQGqgQGngQGjgQGggQG8gMG5gMG1gMGygMGugMGrgMGngMGkgMGggMG9gIG5gIG2gIGygIGvgIGrgIGogIGkgIGhgIG9gEG6gEG2gEGzgEGvgEGsgEGogEGlgEGhgEGegZqBl4GTgZCBjIGJgYWBgoGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIEAgAGEAYcBiwGOAZIBlQGZAZwBoABBowBBpwBBqgBBrgBBsQBBtQBBuABBvABBvwBBowCBpgCBqgCBrQCBsQCBtACBuACBuwCBvwCBogDBpgDBqQDBrQDBsADBtADBtwDBuwDBvgDBogEBpQEBqQE	20820	0	0		0
447955c4fd85e9c6	9e1427eb1f4bd988	swing	sprint	1	random	2879393583	1995	3446	finished	0	1798912269354	/AKAA4AByALgAZAC3AH0AegBuAJ8lAKgAZQC6AGEAYgBtAF4sALgAcwBtAGAAuwBqAPQAZACsAGAAZwBvAGwAZAC+AGkA5ABkAOsAYgCjAGMA4ABsALoAYwBsAH0AfwB6AH0AWTUAdABgALoAXy4AXDgAg==	20820	0	0		0
a3c3e040d39955e9	e9e3241e88c9eac9	shooter	battle	1	random	156389547	138	540	stopped	0	1798912220804	BALmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgaGBAaIBAqKBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAa2Awa4Awq6Awa2Awa4Awq6Awa2Awa4Awq6Awa2Awa4Awq6Awa2Awa4Awq6Awa2Awa4Awq6Awa2Awa4Awq6Awa2Awa4Awq6Awa2Awa4Awq6Awa2Awa4Awq6AwboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAga4Awa6Awq8Awa4Awa6Awq8Awa4Awa6Awq8Awa4Awa6Awq8Awa4Awa6Awq8Awa4Awa6Awq8AwbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbaBAbcBAreBAbaBAbcBAreBAbaBAbcBAreBAbaBAbcBAreBAbaBAbcBAreBAbaBAbcBAreBAbaBAbcBAreBAa6Awa8Awq+Awa6Awa8Awq+AwaaAgacAgqeAgaaAgacAgqeAgaaAgacAgqeAgaaAgacAgqeAga6Awa8Awq+Awa6Awa8Awq+AwQCugMGvAMKvgMGugMGvAMKvgMGugMGvAMKvgMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMKvAMKvgMGugMGvAMKvgMGugMGvAMKvgMGugMGvAMKvgMGigQGjAQKjgQGigQGjAQKjgQGigQGjAQKjgQGigQGjAQKjgQGigQGjAQKjgQGigQGjAQKjgQGigQGjAQKjgQGigQGjAQKjgQG6gIG7AIK7gIG6gIG7AIK7gIG6gIG7AIK7gIG6gIG7AIK7gIG6gIG7AIK7gIG6gIG7AIK7gIG6gIG7AI=	20820	1	2		0
78af77687e379f0a	f57ecf738199f510	shooter	battle	1	random	156389547	138	540	stopped	0	1798912220804	BALoAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgboAgbqAgrsAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgaIBAaKBAqMBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAbYBAbaBArcBAa4Awa6Awq8Awa4Awa6Awq8Awa4Awa6Awq8Awa4Awa6Awq8Awa4Awa6Awq8Awa4Awa6Awq8Awa4Awa6Awq8Awa4Awa6Awq8Awa4Awa6Awq8Awa4Awa6Awq8AwbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAgbmAgboAgrqAga2Awa4Awq6Awa2Awa4Awq6Awa2Awa4Awq6Awa2Awa4Awq6Awa2Awa4Awq6Awa2Awa4Awq6AwbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAbWBAbYBAraBAa2Awa4Awq6Awa2Awa4Awq6AwaWAgaYAgqaAgaWAgaYAgqaAgaWAgaYAgqaAgaWAgaYAgqaAga2Awa4Awq6AwQCtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMGtgMGuAMKugMKvAMKvgMGugMGvAMKvgMGugMGvAMKvgMGugMGvAMKvgMGigQGjAQKjgQGigQGjAQKjgQGigQGjAQKjgQGigQGjAQKjgQGigQGjAQKjgQGigQGjAQKjgQGigQGjAQKjgQGigQGjAQKjgQG5AIG5gIK6AIG5AIG5gIK6AIG5AIG5gIK6AIG5AIG5gIK6AIG5AIG5gIK6AIG5AIG5gIK6AIG5AIG5gI=	20820	1	2		0
e6c48261e57d802d	03c9d69655341694	swing	survival	1	random	3914364869	304	540	stopped	0	1798912220804	jAP4AegBrAHIAegB/AGcAg==	20820	0	0		0
e4353bf94ac4ac55	ff2280062fb70603	swing	survival	1	random	3914364869	299	540	stopped	0	1798912220804	kAP4AegBwAHIAfQBhAKIAg==	20820	0	0		0
e12877e4d423fe23	994c755a9b66d480	swing	battle	1	random	1585997081	72	540	stopped	0	1798912220804	BOQCuAH0AZACnAGUA7AB9AE=	20820	2	2		0
8ff4455622b6ff49	38ceecf86911d8df	swing	battle	1	random	1585997081	102	540	stopped	0	1798912220804	BOQCvAH0AYgCoAGYAwUCBQB8qAI=	20820	1	2		0
fa0563b7ba0a6e54	e5b99a9e4133f1ab	flappy	battle	1	random	69178084	0	647	crashed	0	1798912221638	KFBk	20820	1	2		0
b2ec0d94ee592746	ba33ce09536382fa	flappy	battle	1	random	69178084	0	641	crashed	0	1798912221638		20820	2	2		0
3202ea6f75b61798	a593d26ee179f3e2	runner	survival	1	daily	3967989312	1	208	crashed	0	1798912225188		20820	0	0		0
588d46e53166d875	43012923bb57953d	runner	survival	1	daily	3967989312	1	208	crashed	0	1798912225188		20820	0	0		0
fdef8524086bfa9a	7db6afb70975956d	runner	survival	1	daily	3967989312	3	296	crashed	0	1798912226588	/AU=	20820	0	0		0
f3e09761440ca72c	81b6239e8a7a6c9b	runner	survival	1	random	1936512290	8	303	crashed	0	1798912229304	/AW8AQ==	20820	0	0		0
bdf93e5f897217ca	7db6afb70975956d	flappy	survival	1	daily	3833606233	0	150	crashed	0	1798912232721		20820	0	0		0
6d66b3f7a508e2e5	a593d26ee179f3e2	flappy	survival	1	daily	3833606233	0	150	crashed	0	1798912232721		20820	0	0		0
a33cec7b91023f16	43012923bb57953d	flappy	survival	1	daily	3833606233	0	150	crashed	0	1798912232721		20820	0	0		0
258716c20bc1c051	0450b76640409008	runner	sprint	1	daily	3967989312	42	1401	stopped	0	1798912233688	UCQwRGAoVCxoUEA4OEBQaCxUKGBEMCQgJDBEYChULGhQQDg4QFBoLFQoYEQwJCAkMERgKFQsaFBAODhAUGgsVChgRDAkIA==	20820	0	0		0
ea554fa6a419c286	81b6239e8a7a6c9b	runner	survival	1	daily	3967989312	1	208	crashed	0	1798912236438		20820	0	0		0
5e1dd10abb3f2732	82503a6da2d4c05f	runner	survival	1	daily	3967989312	1	208	crashed	0	1798912236438		20820	0	0		0
7b4046b0d664b019	847031d1c508e55e	runner	survival	1	chosen	3880986733	1	208	crashed	0	1798912239854		20820	0	0		0
25f40300b597123f	a593d26ee179f3e2	runner	survival	1	random	2029993223	0	60	stopped	0	1798912244388		20820	0	0		0
8c94599432776402	f9f49288fe85b636	runner	survival	1	random	2029993223	0	60	stopped	1	1798912244388		20820	0	0		0
73518fa17f6ff956	8b1752977ee2f1f7	runner	sprint	1	daily	3967989312	42	1401	stopped	0	1798912260071	UCQwRGAoVCxoUEA4OEBQaCxUKGBEMCQgJDBEYChULGhQQDg4QFBoLFQoYEQwJCAkMERgKFQsaFBAODhAUGgsVChgRDAkIA==	20820	0	0	258716c20bc1c051	0
cf5d59608337a716	6e700b3fbd4eecb8	runner	sprint	1	random	353309567	166	3376	finished	0	1798912268071	5AZQUBxQtAHYAqQCUMQB2AGIAqQCjAKwA1BskAKgApQCvALgAeQCUGT8AZAC0AHQAuABkAKcArgCUIABjAKMA+QBnALsAlB4uAKYAvgBxAJQwAHEAugB1AGIAuAB	20820	0	0		0
5e42b4a713bf7ac4	047221d438dd38a3	runner	sprint	1	random	353309567	161	3418	finished	0	1798912268671	4AZQUCRQqAHoApwCUMQB2AGIAqAClAKwA1BskAKcAowCxALYAfQCUIQBjAKIA1B8xALwAYACnALAAswBiAKMA1CkAZQC8AJQeKgCoAKAAsgCkALAAlCQAdgBiAKIAg==	20820	0	0		0
3d1436ca49a8f6df	b759503bc5a40e2d	swing	rally	1	random	261854295	714	3433	finished	0	1798912269188	BKwCnAG0A4AB3AKcAdgCkAHAAQECBQBobNgBhAHMApABzAKIAfwChAH4AgUCBQDUA8wCjAHgArAB9AJsvAIFAgUAgAHsAawEhAOAAYgDeOgChAH1AQIFAGBk7AFopAKUAbwCoAHsAni4ApwB7QECBQBgdPwBkASkAw==	20820	0	0		0
2f75ba9f56a2ce3c	20b648091506623c	swing	rally	1	random	261854295	700	3447	finished	0	1798912269471	BLACmAG0A4wB2AKQAeQCBQIFAGzgAXTwAdQB1AKIAcwCmAHkAgUCBQBs+AG8BPgCdIwDsAHsAni0AgUCBQB49AHABIQDiAH4AoQB1AKMAfwCBQIFAGzsAWyQApAByAKUAYADcLwCrAHtAQIFAFR08AGgBIgD	20820	0	0		0
1fa9d0d0aec6c2ac	e6d8a2131f3fc9c0	shooter	rally	1	random	2704544858	708	3576	finished	0	1798912271338	BAK4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awq2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4AwaWAgaYAgaWAgbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAga2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0AwaWAgaUAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbGAQbEAQbGAQbEAQbGAQbEAQbGAQbEAQbGAQbEAQbGAQbEAQbGAQbEAQbGAQbEAQbGAQbEAQbGAQrIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbmAgboAgbmAgboAgbmAgboAgaGBAQCiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGugMGuAMGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtAMGtgMGtAMGtgMGtAMGtgMGtAMGtgMGtAMGtgMGtAMGtgMGtAMGtgMGtAMGtgMGtAMGtgMGtAMGtgMGtAMG5gIG5AIG5gIG5AIG5gIG5AIGtgMGtAMGtgMG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIEAuQCBuYCBuQCBuYCBuQCBuYCCugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCCuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBrgDBroDBrgDBroDBrgDBuoCBugCBuoCBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBAK2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awq8Awa6Awa8AwbqAgbsAgbqAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgqcAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAga6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awa8Awa6Awq4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4AwbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgrmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgrkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAga0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2AwaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgaaAgacAgQCmgIGnAIGmgIGnAIGmgIGnAIGmgIGnAIGmgIGnAIGmgIGnAIGmgIGnAIGmgIGnAIGmgIGmAIGlgIGmAIGlgIGmAIGlgIGmAIGlgIGmAIGlgIGmAIGlgIGmAIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG7AIG7gIG7AIG7gIG7AIG7gIG7AIG7gIG7AIG7gIG7AIG7gIG7AIG7gIGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQKigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGuAMGugMGuAMGugMGuAMGugMG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIK6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIK6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMG6AIG5gIG6AIEAoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBooEBogEBooEBogEBooEBogEBooEBtgEBtoEBtgEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBsQBBsYBBsQBBsYBBsQBBsYBBsQBBsYBBsQBBsYBBsQBBsYBBsQBBsYBBsQBBsYBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBswBBsoBBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCCpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBsoBBsgBBsoBBsgBBsoBBsgBBsoBBsgBBsoBBsgBBuoCBugCBuoCBugCBuoCBugCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpgCBpYCBpgCBpYCBpgCBALmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAga6Awa4AwaKBAaIBAaKBAaIBAaKBAaIBAqGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAbqAgboAga6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa0Awa2Awa0Awa2Awa0Awa2AwaUAgaWAgaUAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgaUAgaWAgbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAga2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2AwaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBA==	20820	0	0		0
aa49b9e78d67f873	36d58dd1ac8c07dc	swing	sprint	1	random	2879393583	1995	3566	finished	0	1798912271454	9ALIAnjEAuQBkALQAewB6AHcAeAB6AH8AWzkAdgBjAJo7AFE3AHIAfABaOABdMAB6AH4AZQCxAG0AmzAAWSwAtQB9AKQAfwB3AGIAvABgAHIAVS4AdgB1AFsyAG0A9gBkAL4AdAB4AGwApABmAK0AXyoAXSIAdwBjAE=	20820	0	0		0
41ed33c3c9547f15	fbdfceada7dc8a02	shooter	rally	1	random	2704544858	694	3613	finished	0	1798912272188	BAK2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4AwaWAgaYAgaWAgbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAga4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2AwaYAgaWAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQbGAQbIAQrKAQbIAQbKAQbIAQbKAQbIAQbKAQbIAQbKAQbIAQbKAQbIAQbKAQbIAQbKAQbIAQbKAQbIAQbKAQbIAQbKAQbIAQbKAQbIAQbKAQbIAQbKAQbIAQbKAQbIAQbKAQbIAQbKAQbIAQbKAQbIAQbKAQbIAQbKAQbIAQbKAQboAgbqAgboAgbqAgboAgbqAgaIBAaKBAaIBAaKBAQCiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQKhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQKhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGhAQGhgQGtAMGtgMGtAMGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGtAMGlgIGlAIGlgIGtAMGtgMGtAMGtgMGtAMGtgMGtAMGtgMGtAMGtgMGtAMGtgMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMG6AIG5gIG6AIG5gIG6AIGtgMGuAMGtgMG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIG7AIG6gIK6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGuAMGugMGuAMGugMGuAMG6gIG6AIG6gIGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQG2gQG2AQG2gQG2AQG2gQG2AQG2gQG2AQG2gQG2AQG2gQG2AQG2gQG2AQG2gQG2AQG2gQGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGjAQEAooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBooEBowEBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBooEBogEBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDCrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDCrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDCrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBuoCBuwCBuoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBrgDBroDBAK4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6Awa4Awa6AwboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgrmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgrkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAga0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2AwaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaYAgaaAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgaWAgaYAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAqKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAaIBAaKBAa4Awa6Awa4Awa6Awa4AwbqAgboAgbqAgQC6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIK5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIK6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGiAQGhgQGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG5gIG5AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMGugMGuAMG6gIG6AIG6gIGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQGiAQGigQKjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGjAQGigQGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGugMGvAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMGuAMGtgMG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG5gIG6AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIG4gIG5AIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGlgIGlAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIGmAIGmgIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIG6AIG6gIGiAQGigQGiAQGigQGiAQGigQGiAQG2gQG2AQG2gQEAogEBooEBogEBooEBogEBooEBogEBooEBogECoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBpwCBpoCBswBBsoBBswBBsoBCsgBBsoBBsgBBsoBBsgBBsoBBsgBBsoBBsgBBsoBBsgBBsoBBsgBBsoBBsgBBsoBBsgBBsoBBsgBBsoBBsgBBsoBBsgBBsoBBsgBBsoBBsgBBsoBBsgBBsoBBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBpQCBpYCBsQBBsYBBsQBBsYBBsQBBsYBBsQBBsYBBsQBBuYCBuQCBuYCBuQCBuYCBuQCBuYCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpwCBpoCBpwCBpoCBpwCBpoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBroDBrwDBroDBowEBooEBowEBooEBowEBooEBowEBooEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYECogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBuYCBugCBuYCBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBrgDBrYDBroDBrgDBroDBrgDBroDBrgDBpoCBpgCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBpoCBpgCBsoBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBsgBBsYBBpgCBpYCBpgCBpYCBpgCBpYCBpgCBpYCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtIEBtQEBtIE	20820	0	0		0
c908ac60005c1910	5eb06cc2525ec0bf	flappy	rally	1	random	3321374129	1018	3792	finished	0	1798912274888	nAOQATkBIQA4jAGMAYQBiAEcHBwgPIABPQEVADiIAXUBBQA8kAF1AgUAFGBgTFhYQFhkUHgcLHRlAQ0APIwBkAGAAZABZAECBQBQXCREXGCAAZABPQEhAEiMAWwsZEBIiAGQAS0BGQBokAGMAWxwEQIFAAgYKFwwKFhoTHhJARUAPGiIAWyQATBgjAFMSIgBkAEpAR0CBQA8XDEBEQAcUEA4PFggFChgiAGEAZABgAGQAUUBHQBIkAFIHDiEAZABPHhxAgUAFFRUYFRVAQUANFhscIwBYHiQASQsbIgBdJABaQIFABw8WDEBEQAkWHhoiAEcHDB8YQEJACyEAUEBHQA8nAExAgUAOFwUIEhc	20820	0	0		0
225f0da847179903	f0b6ca4963021967	runner	rally	1	random	305533948	952	3824	finished	0	1798912275404	lAOYAvAB9APwAfQBmQICtAHQAagBHQCQAZQE4ALwAS0CkAHAAaQBVQCBAgGJAQB89AHVBQGtAQBYUQJpAV0CPPkCADj4AZUBAWUAlQMBrQEAtQECQLACHQDUA4ADmAL0AdgBPQKoAqkBAIABnQEBiQEA0ATUATkCbIEBAUkCnAFxAIQB9AG4AtwB9AFRAqQBiAF9ACEBiQEAVNQB5AE=	20820	0	0		0
437ba4f6b8ff35b9	803d5b867e346fb9	flappy	rally	1	random	3321374129	1006	3825	finished	0	1798912275521	oAOMATkBIQA4kAGMAYABiAEcHBwgPIABPQEVADiIAXUBCQA4jAF5AgUAEGBgUFRcPFhkUHQcLHhpAQ0AOJABjAGEAYwBZHCQASxgkAFVAgUAKGBgMQEVACxgWCxgRDyEAZABOQEZAGSMAZABbHQVAgUABBggVEQoVHR4jAFNAREAQGyEAXCMAQUCBQAoRGAsKFR4QQEVAFiQAUkBFQAkiAFYTGR1AgUAECQUIFRcXFhgWF0BFQBEkAFQHDiEAYwBPHyIAWx4iAGIAWECBQAZAQUAOFxcUFhETGgsLHR8hAGQAXhgkAEpAR0AMIwBcQEJADiQAXUCBQAUGBQgTHBQMQEVACRsfIwBHCxwkAE=	20820	0	0		0
fe938fa4e0c6a4d2	92d99a62696dce45	runner	rally	1	random	305533948	952	3829	finished	0	1798912275671	lAOYAvQB8AP0AfQBcQKkAtABVQBk1AGUBNwC8AExAowBwAGkAVkA/QEBiQEAfPQB2QUBqQEAWOkBAYUBAkCsA6ABAQCJAQFlAJkDAa0BAIQCwAPdAQLgAYQCcQBc9AHgAegDiAOdAQGJAQAxAvQCkAEFALQBuQEBaQD4AbgC9AHAAh0CiAGkAdABjAFJAGUBiQEAXMwB6AE=	20820	0	0		0
31a679f4452c2ecd	be5b36d3f7492b5b	breakout	rally	1	random	318873116	525	4152	finished	0	1798912280921	BAKQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAbwBQbyBQbwBQbyBQbwBQbyBQbwBQbyBQbwBQbyBQbwBQbyBQbwBQbyBQbwBQbyBQbwBQbyBQbwBQbyBQbwBQbyBQbwBQbyBQbwBQbyBQbwBQbyBQbwBQbyBQbwBQbyBQbwBQbyBQbwBQbyBQbwBQbyBQbwBQbyBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQbmAQboAQbmAQboAQbmAQboAQbmAQboAQbmAQboAQbmAQboAQbmAQboAQbmAQboAQbmAQboAQbmAQboAQbmAQboAQbmAQboAQbmAQboAQbmAQboAQbgAQbiAQYyBjQGMgY0BjIGNAYyBjQGMgY0BpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBvwBBtIFBtQFBtIFBtQFBtIFBtQFBtIFBtQFBtIFBtQFBtIFBtQFBtIFBtQFBtIFBtQFBtIFBtQFBtIFBtQFBtIFBtQFBtIFBtQFBtIFBtQFBtIFBtQFBtIFBtQFBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBqYEBqgEBqYEBqgEBqYEBqgEBtgFBtoFBtgFBtoFBtgFBtoFBtgFBtoFBtgFBtoFBtgFBtoFBtgFBtoFBtgFBtoFBtgFBtoFBtgFBtoFBtgFBtoFBtgFBtoFBtgFBtoFBtgFBtoFBtgFBtoFBtgFBtoFBtgFBtoFBtgFBtoFBt4FBuAFBt4FBuAFBt4FBuAFBt4FBuAFBt4FBuAFBt4FBuAFBt4FBuAFBt4FBuAFBt4FBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBt4CBuACBt4CBuACBt4CBuACBt4CBgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGsAEGsgEGsAEGsgEGsAEGsgEGsAEGsgEGsAEGsgEGsAEGsgEGsAEGsgEGsAEGsgEGsAEGsgEGsAEGsgEGsAEGsgEGsAEGsgEGsAEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGtgIGtAIGtgIGigUGjAUGigUGjAUGigUGjAUGigUGjAUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUGBAYCBgQGAgYEBgIGBAYCBgQGAgYEBgIGBAYCBgQGAgYEBgIGBAYCBgQGAgbkAwbiAwbkAwbiAwbkAwbiAwbkAwbiAwbkAwbiAwbkAwbiAwbkAwbiAwbkAwbiAwbkAwbiAwbkAwbiAwbkAwbiAwbkAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwboAwbqAwbCAwbEAwbCAwbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgQCxAMGwgMGxAMGwgMGxAMGwgMGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUGVgZYBlwGXgZcBl4GXAZeBlwGXgZcBl4GXAZeBlwGXgZcBl4GXAZeBlwGXgZcBl4GXAZeBlwGXgZcBl4GXAZeBlwGXgZcBl4GXAZeBlwGXgZcBl4GXAZeBlwGXgZcBl4GXAZeBlwGXgZcBl4GXAZeBlwGXgZcBl4GXAZeBlwGXgZcBl4GXAZeBlwGXgZcBl4GXAZeBpYBBpgBBpYBBpgBBpYBBpgBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBmoGbgZwBm4GcAZuBnAGbgZwBm4GcAZuBnAGbgZwBm4GcAZuBnAGbgZwBm4GcAZuBnAGbgZwBm4GcAZuBnAGbgZwBm4GcAZuBnAGbgZwBm4GcAZuBnAGbgZwBm4GcAZuBnAGbgZwBm4GcAZuBnAGbgZwBm4GcAZuBnAGbgZwBm4GcAZuBnAGbgZwBm4GcAZuBnAGbgZwBm4GcAZuBnAGbgZwBm4GcAZuBnAGbgZwBm4GcAZuBpgBBpYBBpgBBpYBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBowFBooFBowFBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBsoEBsgEBtAEBs4EBtAEBs4EBtAEBs4EBtAEBs4EBtAEBs4EBtAEBs4EBtAEBs4EBtAEBs4EBtAEBs4EBtAEBs4EBtAEBs4EBtAEBs4EBtAEBs4EBtAEBs4EBtAEBs4EBtAEBs4EBtAEBs4EBtAEBs4EBtAEBs4EBtAEBs4EBtAEBqYEBqgEBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEG/AEG+gEG/AEG+gEG/AEG+gEG/AEGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUGpgQGqAQGpgQGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUGAgZoBmoGaAZqBmgGagZoBmoGaAZqBmgGagZoBmoGaAZqBmgGagZoBmoGaAZqBmgGagZoBmoGaAZqBmgGagZoBmoGaAZqBmgGagZoBmoGaAZqBmgGagZoBmoGaAbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQakAgaiAgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgaiBgagBgbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQawBAayBAawBAayBAawBAayBAawBAayBAawBAayBAawBAayBAawBAayBAawBAayBAawBAayBAawBAayBAawBAayBAawBAayBAawBAayBAawBAayBAawBAayBAawBAayBAawBAayBAawBAayBAawBAayBAawBAayBAQCwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BpYBBpgBBpYBBpgBBpYBBpgBBpYBBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBvAFBu4FBvAFBu4FBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBuQDBuIDBsQDBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBt4CBuACBt4CBu4EBuwEBu4EBuwEBu4EBuwEBu4EBuwEBu4EBuwEBu4EBuwEBu4EBuwEBu4EBuwEBu4EBuwEBu4EBuwEBu4EBuwEBu4EBuwEBu4EBuwEBu4EBuwEBu4EBuwEBu4EBuwEBu4EBuwEBu4EBuwEBqgEBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBkAGPgZABj4GQAY+BkAGPgZABj4GQAY+BkAGPgZABj4GQAY+BkAGPgZABj4GQAY+BkAGPgZABj4GQAY+BkAGPgZABj4GQAb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQb6AQb8AQbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQamBAaoBAamBAaoBAamBAZ2BnQGdgZ0BnYGdAZ2BnQGdgZ0BnYGdAZ2BnQGdgZ0BnYGdAZ2BnQGdgZ0BnYGdAZ2BnQGdgZ0BnYG3gIG4AIG3gIG4AIG3gIG4AIG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGvAUGugUGvAUGugUGvAUGugUGvAUGugUGvAUGugUGvAUGugUGvAUGugUGvAUGugUGvAUGugUGvAUGugUGvAUGugUGvAUGugUGvAUGugUGvAUGugUGvAUGugUGvAUGugUGvAUGugUGvAUGlgEGmAEGlgEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQGzgQG0AQGzgQG0AQGzgQG0AQGzgQG0AQGzgQG0AQGzgQG0AQGzgQG0AQGzgQG0AQGzgQG0AQGzgQG0AQGzgQG0AQGzgQG0AQGzgQG0AQGzgQG0AQGzgQG0AQGzgQG0AQGzgQG0AQGzgQGqAQGpgQGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQb8AQb6AQbUBQbSBQbUBQbSBQbUBQbSBQbUBQbSBQbUBQbSBQbUBQbSBQbUBQbSBQbUBQbSBQbUBQbSBQbUBQbSBQbUBQbSBQbUBQbSBQbUBQbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbQAQbOAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbUAQbWAQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQamBAZABj4GQAY+BkAGPgZABj4GQAY+BkAGPgZABj4GQAY+BkAGPgZABj4GQAY+BkAGPgZABj4GQAY+BkAGPgZABj4GQAY+BkAGPgZABj4GQAY+BkAGPgZABvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUG5AUG5gUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG+gEEAvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBjIG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQG1gQG1AQGqAQGpgQGqAQGpgQGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGmAEGlgEGmAEGlgEGmAEGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGpAQGpgQGpAQGpgQGpAQGpgQGpAQGpgQGpAQGpgQGpAQGpgQGpAQGpgQGpAQGpgQGpAQGpgQGpAQGpgQGpAQGpgQGpAQGpgQGpAQGpgQGpAQGpgQGpAQGpgQGpAQGpgQGpAQGpgQGpAQGpgQGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEG+gEG/AEG+gEG/AEG+gEG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUG1AUG0gUGzgUGzAUGzgUGzAUGzgUGzAUGzgUGzAUGzgUGzAUGzgUGzAUGzgUGzAUGzgUGzAUGzgUGzAUGjAUGigUGjAUGigUGjAUGigUGjAUGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUG9gUG+AUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEEAowEBo4EBowEBo4EBowEBo4EBowEBo4EBowEBo4EBowEBo4EBowEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAaWAQaYAQaWAQaYAQaWAQaYAQaCBgaEBgaCBgaEBgaCBgaEBgaCBgaEBgaCBgaEBgaCBgaEBgaCBgaEBgaCBgaEBgaCBgaEBgaCBgaEBgaCBgaEBgaCBgaEBgaCBgaEBgaCBgaEBgaCBgaEBgaCBgaEBgaCBgaEBgaCBgaEBgaCBgaEBgaCBgaEBgaCBgbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaMAgaKAgaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgb8AQb6AQb8AQb6AQb8AQb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQaAAgb+AQbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBA==	20820	0	0		0
5273719d6975c622	8f642c0fcdbc8508	breakout	rally	1	random	318873116	502	4201	finished	0	1798912281921	BAKQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwaSAwaQAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQaAAQaCAQaAAQaCAQaAAQaCAQaAAQaCAQaAAQaCAQaAAQaCAQaAAQaCAQaAAQaCAQaAAQaCAQaAAQaCAQaAAQaCAQaAAQaCAQaAAQaCAQaAAQaCAQaAAQaCAQaAAQaCAQaAAQaCAQaAAQaCAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQaMAQaOAQaMAQaOAQaMAQaOAQaMAQaOAQaMAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaIAQaGAQaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbgAgaSAQaUAQaSAQaUAQaSAQaUAQaSAQaUAQaSAQaUAQaSAQaUAQaSAQaUAQaSAQaUAQaSAQaUAQaSAQaUAQaSAQaUAQaSAQaUAQaSAQaUAQaSAQaUAQaSAQaUAQaSAQaUAQaSAQaUAQaSAQaUAQaSAQaYAQaWAQaYAQaWAQY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQGjgQGjAQG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIGxAMGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYGoAYGogYG7gUG8AUG7gUG8AUG7gUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMG4AIG3gIG4AIG3gIEAuACBt4CBuACBt4CBuACBt4CBuACBt4CBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBjIGhgUGhAUGhgUGhAUGhgUGhAUGhgUGhAUGhgUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGgAUG/gQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEGmAEGlgEGmAEGlgEGmAEGlgEGmAEG4AEG4gEG4AEG4gEG4AEG4gEGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGvAQGvgQGpgQGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYGlgYGlAYG+gEG+AEG+gEG+AEGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG/AEG+gEG/AEG+gEG/AEG+gEG/AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG8gEG9AEG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQbQBAbOBAbQBAbOBAbQBAbOBAbQBAbOBAbQBAbOBAbQBAbOBAbQBAbOBAbQBAbOBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAaWAQaYAQaWAQaYAQaWAQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQbmBQbkBQaMBQaKBQaMBQaKBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQaaAQaYAQQC/AEG+gEG/AEG+gEG/AEG+gEG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbEAwbCAwbEAwbCAwbEAwbCAwbEAwaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaSBQaQBQaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BpYBBpgBBpYBBpgBBpYBBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqIGBp4BBqABBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpIFBpAFBpIFBpAFBpIFBpAFBpIFBpAFBpIFBpAFBpIFBpAFBpgFBpYFBpgFBpYFBpgFBpYFBpgFBpYFBpgFBpYFBpgFBpYFBpgFBpYFBpgFBpYFBpgFBpYFBpgFBpYBBpgBBpYBBpgBBpYBBpgBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBuAEBuIEBooFBowFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBooFBowFBooFBowFBooFBhwGGgYcBhoGHAYaBhwGGgYcBhoGHAYaBhwGGgYcBhoGHAYaBhwGGgYcBhoGHAYaBhwGGgYcBhoGHAYaBhwGGgYcBhoGHAYaBhwG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEGgAIG/gEGgAIG/gEGgAIG/gEGgAIG/gEGgAIG/gEGgAIG/gEGgAIG/gEGgAIG/gEGgAIG/gEGgAIG/gEGgAIG/gEGgAIG/gEGgAIG/gEGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIGhAIGhgIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgbGBQbIBQbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAb8Awb6Awb8Awb6Awb8Awb6Awb8Awb6Awb8Awb6Awb8Awb6Awb8Awb6Awb8Awb6Awb8Awb6Awb8Awb6Awb8Awb6Awb8Awb6Awb8Awb6Awb8Awb6Awb8Awb6Awb8AwaABAaCBAaABAaCBAaABAaCBAaABAaCBAaABAaCBAaEBQaGBQaEBQaGBQaEBQaGBQaEBQaGBQaEBQaGBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BpQGBpYGBpQGBpYGBpQGBpYGBpQGBpYGBpQGBpYGBpQGBpYGBpQGBpYGBpQGBpYGBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBt4CBuACBrQFBrYFBrQFBrYFBrQFBrYFBrQFBrYFBrQFBrYFBrQFBrYFBrQFBrYFBrQFBrYFBrQFBrYFBrQFBrYFBsIDBsQDBsIDBsQDBsIDBsQDBsIDBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBooCBowCBooCBowCBooCBowCBooCBowCBooCBowCBooCBowCBooCBowCBooCBowCBooCBowCBooCBowCBooCBowCBooCBowCBooCBowCBooCBoYCBoQCBoYCBoQCBoYCBoQCBoYCBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIEAt4CBuACBt4CBuACBt4CBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBjQGMgY0BjIGNAaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaiBQakBQaKBQaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQb4BQb2BQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQYyBjQGMgaABQb+BAaABQb+BAaABQb+BAaABQb+BAaABQb4BAY0BjIGNAYyBjQGMgY0BjIGNAYyBoQGBoIGBoQGBoIGBoQGBoIGBoQGBoIGBoQGBoIGBoQGBoIGBoQGBoIGBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBqICBqQCBt4CBuACBt4CBuACBt4CBuACBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBqYEBqgEBqYEBhAGDgYQBg4GEAYOBhAGDgYQBg4GEAYOBhAGDgYQBg4GEAYOBhAGDgYQBg4GEAYOBhAGDgYQBg4GEAYOBhAGDgYQBg4GEAYOBhAGDgYQBg4GEAYOBhAGDgYQBg4GEAYOBhAGDgYQBg4GEAYOBhAGDgYQBg4GEAYOBhAGDgYQBg4GEAYOBhAGDgYQBg4GEAYOBhAGDgYQBg4GEAYOBhAGDgYKBggGCgYIBgoGCAYKBggGCgYIBAI0BjIGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEGmAEGlgEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG+gEG/AEG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIG3gIG4AIGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGqAQGpgQGjAUGigUGjAUGigUGjAUGigUGjAUGigUGjAUGigUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUG8AUG7gUGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYABgIGAAYCBgAGAgYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaqAQasAQaqAQasAQaqAQasAQaqAQasAQaqAQasAQaqAQasAQaqAQasAQaqAQasAQaqAQasAQaqAQasAQaqAQasAQaqAQasAQaqAQasAQaqAQasAQaqAQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQbuBQbwBQY4BjoGPgZABj4GQAY+BkAGPgZABj4GQAY+BkAGPgZABj4GQAaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQamBAaoBAamBAaoBAamBAaoBAamBAaoBAZcBl4GXAZeBlwGXgZcBl4GwgMGxAMGwgMGxAMGwgMGxAMGwgMGxAMGzgEG0AEGzgEG0AEGzgEG0AEGzgEG0AEGzgEG0AEGzgEG4AIG3gIG4AIG3gIG4AIG3gIG/AEG+gEG/AEG+gEG/AEGgAQGggQGgAQGggQGgAQGggQGgAQGggQGgAQGggQGgAQGggQGgAQGggQGgAQGmAEGlgEGmAEGlgEGmAEGlgEGmAEGMgY0BjIGNAYyBjQGMgY0BtgFBtoFBtgFBtoFBtIFBtQFBtIFBtQFBtIFBtQFBtIFBtQFBtIFBtQFBtIFBtQFBtIFBtQFBtIFBtQFBtIFBpgBBpYBBpgBBpYBBpgBBpYBBpgBBpYBBpgBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBqgFBqoFBqgFBqoFBqgFBqoFBqgFBqoFBqgFBqoFBqgFBqoFBqgFBqoFBqgFBqoFBqgFBqoFBqgFBqoFBqgFBqoFBqgFBqoFBqgFBqoFBqgFBqoFBsIDBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBoABBoIBBoABBoIBBoABBoIBBoABBoIBBoABBoIBBoABBoIBBoYBBogBBoYBBogBBoYBBogBBoYBBogBBoYBBogBBoYBBogBBoYBBogBBoYBBogBBoYBBogBBoYBBogBBoYBBogBBoYBBogBBoYBBogBBoYBBogBBoYBBogBBoYBBogBBoYBBogBBoYBBogBBoYBBqIGBqAGBqIGBqAGBqIGBqAGBqIGBqAGBqgEBqYEBqgEBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBu4FBvAFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBqYEBqgEBjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BjIGNAYyBjQGMgY0BiwGLgYsBi4GLAYuBiwGLgYsBi4GLAYuBiwGLgaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQaWAQaYAQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQb8AQb6AQbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbgAgbeAgbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwbEAwbCAwaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAamBAaoBAaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQaMBQaKBQ==	20820	0	0		0
d32614b1cf66e2aa	e6d8a2131f3fc9c0	shooter	rally	1	random	4013530354	174	781	stopped	0	1798912288721	BuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCBugCBuYCCuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBoQEBoYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBoYEBoQEBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBuYCBuQCBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBrYDBrQDBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtQEBtYEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoECtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBrwDBroDBrwDBroDBrwDBroDBrwDBALqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAaKBAaMBAa2Awa4Awa2Awa4AwaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAgbkAgbmAga0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2Awa0Awa2AwaEBAaGBAaEBAaGBAa0Awa2Awa0AwaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAaGBAaEBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBArYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBArUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBA==	20820	0	0		0
747e498066f03120	fbdfceada7dc8a02	shooter	rally	1	random	4013530354	174	781	stopped	0	1798912288721	BugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBugCBuoCBoYEBogEBtYEBtgEBtYEBtgEBtYEBtgEBtYEBtgEBtYEBtgEBtYEBtgEBtYEBtgEBtYEBtgEBtYEBtgEBtYEBtgEBtYEBtgEBtYEBtgEBtYEBtgEBtYEBtgEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBogEBoYEBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBuwCBuoCBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBrwDBroDBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtoEBtwEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBtoEBtgEBroDBrgDBroDBrgDBroDBrgDBroDBugCBuoCBugCBALqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgboAgbqAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAa4Awa2Awa4Awa2AwaIBAaGBAa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4AwbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbmAgboAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAgbsAgbqAga4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2Awa4Awa2AwaIBAaGBAaIBAaGBAa4Awa2AwaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAaGBAaIBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbWBAbYBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbaBAbYBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBAbUBAbWBA==	20820	0	0		0
81fcc21de7f8e159	9e1427eb1f4bd988	swing	sprint	1	random	4231884230	415	826	stopped	0	1798912288821	mAOEAuwBgAKAAtAB3AF4vAFozAHwAfgB7AE=	20820	0	0		0
926be1ed57b43c1b	36d58dd1ac8c07dc	swing	sprint	1	random	4231884230	422	826	stopped	0	1798912288821	iAPoAewBkAKAAsQB7AF40AGUAbQB7AGAAtAC	20820	0	0		0
cb3a35ab88851ae0	6e700b3fbd4eecb8	runner	sprint	1	random	1297772952	37	988	stopped	0	1798912288821	oAZQUMgBUFA4UFB8UFB4UFCYAVBQoAGMA9AB1AJQgAE=	20820	0	0		0
b6028e31c6fe5f53	047221d438dd38a3	runner	sprint	1	random	1297772952	37	988	stopped	0	1798912288821	oAZQUMgBUFBAUFB0UFB4UFCUAcgCULwCyAHMAlCAAQ==	20820	0	0		0
72e3277b4545f710	f0b6ca4963021967	runner	rally	1	random	341572198	155	568	stopped	0	1798912288821	lAOUAvQB9ANRAnSkAcABcQA0	20820	0	0		0
8f4448e29d685841	92d99a62696dce45	runner	rally	1	random	341572198	155	568	stopped	0	1798912288821	lAOUAvgB8ANRAnSkAcABcQA4	20820	0	0		0
8cf54f6288d9c7d2	b759503bc5a40e2d	swing	rally	1	random	2997045614	200	946	stopped	0	1798912288821	tAKYAbgDhAHYAqAB0AKYAdEBAgUAUHzEAYAB0AJ04AKYAQ==	20820	0	0		0
44aca3f70e40c77f	20b648091506623c	swing	rally	1	random	2997045614	214	946	stopped	0	1798912288821	sAKcAbADiAHQAqQB0AIFAgUAaOQBeOwB1AHQAoQB0AKYAQ==	20820	0	0		0
9641610c79d114ae	5eb06cc2525ec0bf	flappy	rally	1	random	1034024894	130	578	stopped	0	1798912288938	oAOMATkBIQA4jAGMAYQBjAEcHBwgPHiIAYgBVQIFABhMXDkBDQAkWA==	20820	0	0		0
f2c8ebaec3d64ce5	803d5b867e346fb9	flappy	rally	1	random	1034024894	130	578	stopped	0	1798912288938	oAOMATkBIQA4jAGMAYQBiAEcHBwgPIQBhAGIAVECBQAYUFw1AQ0AKFQ=	20820	0	0		0
6b2cb37ba26287c9	be5b36d3f7492b5b	breakout	rally	1	random	713901047	27	196	stopped	0	1798912288938	BpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwB	20820	0	0		0
dfd1aee696659317	8f642c0fcdbc8508	breakout	rally	1	random	713901047	27	196	stopped	0	1798912288938	BpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBpIDBpADBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBvYFBvgFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBooFBowFBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBqYEBqgEBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBsIDBsQDBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBuACBt4CBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwBBvoBBvwB	20820	0	0		0
eeebdb3f18082d85	a664adcbd7db6f90	runner	survival	1	random	2254104538	1	208	crashed	0	1798912298004		20820	0	0		0
baaab8ba5e95fb0f	6d667cc9fa03988c	runner	survival	1	random	2254104538	1	208	crashed	0	1798912298004		20820	0	0		0
d35c256c170daf87	b130cb4e697284a5	runner	survival	1	random	2254104538	1	208	stopped	1	1798912298004	sAY=	20820	0	0		0
69cbf046dd35e810	b2ae5974a34c28f7	flappy	survival	1	random	1742226582	0	150	crashed	0	1798912306256		20820	0	0		0
\.


--
-- Data for Name: saved_logs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.saved_logs (code, step, bytes) FROM stdin;
7YATA	1	SGUAAKsBAADoAQAA5AIAAKEDAADeAwAA+gMBAsMEAAD3BAAAjAUBAKUFAADaBQAA3wYAALYHAADyBwAA/gcBAqEIAADRCAAA+ggAAJAJAQDPCQEB8QkBAJAKAADNCgAAgwwBAa0MAQDDDAAA/QwBAZ4NAQKuDQAAmQ4AAMEOAADBDgEA4w4BAfwOAQDiDwEBjRABAM4QAAC+EQAA9REBAq0SAADuEgAAihMBAKETAADeEwAAlhQAAJAVAADyFQAAmRYBAbsWAQDHFgECpBcAAMgXAADJFwEA9hcAAKQYAQG+GAEA/BgAAMoZAACHGgAA1xoAAN4aAQKAGwAAqRsAAN0bAACAHAAAkhwBAKscAQHNHAEA5BwAAJcdAADRHQAA
7YATA	3	ACQBeAAAAA==
9KCJC	4	ACQBeAAA
C7W4E	4	ACQBeAAA
7YATA	4	JGAAAAAA
9KCJC	5	JGAAAAA=
C7W4E	5	JGAAAAA=
7YATA	5	YIcBAAACkAMClAM=
9KCJC	6	YIcBAAACmAM=
C7W4E	6	YIcBAAAC3AM=
\.


--
-- Data for Name: saved_rooms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.saved_rooms (code, owner, epoch, step, saved_at_ms, loads) FROM stdin;
7YATA	nobody	1	5	1798912321197	0
9KCJC	nobody	1	6	1798912321197	0
C7W4E	nobody	1	6	1798912321197	0
\.


--
-- Data for Name: saved_states; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.saved_states (code, bytes) FROM stdin;
9KCJC	Ar6W4AIFOUtDSkMGcnVubmVyAQIAAAAIAxAyYmJkM2Q4MmJmNDE5MmM5CEN1cCBob3N0AAABAAAAAQABAAAAEDVlNmUyMzM0NzZiZDZiNGYLUGxheWVyIDZiNGYAAAEBAAABAQEAAAAFYm90LTENV2lkZ2V0IChoYXJkKQEAAQIBAgABAgEAAAAQMmJiZDNkODJiZjQxOTJjORAyYmJkM2Q4MmJmNDE5MmM5AAABEDVlNmUyMzM0NzZiZDZiNGYJQ3VwIGd1ZXN0AAEAAgEBAAEBBnJ1bm5lcgEC0pjpKrC8twEA1KIBAQEDEDJiYmQzZDgyYmY0MTkyYzkIQ3VwIGhvc3QAAAAAANnKBgAAAAAAGQBqAQAAAADY7CCA8QQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAahGATwQNWU2ZTIzMzQ3NmJkNmI0ZgtQbGF5ZXIgNmI0ZgEAAAEA2coGAAAAAAAZAGoBAAAAANjsIIDxBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAqEYABWJvdC0xDVdpZGdldCAoaGFyZCkCAQEAANnKBgAKAAAKZAAAAAAAAADI8yW0mg3PEQIAAAAAAAAAAAAAAAAAAAAICAAAAAAAAAAAAAAAAAAAAAAAAAGoRgHMAQECAujnvY8H2coGAAoAAApkAAAAAAAAAMjzJbSaDc8RAgAAAAAAAAAAAAAAAAAAAAgIAAAAAAAAAAAAAAAAAAAAAAAAAIcBhwEBqEYBhwEAALyLoAKGAQCOAgABEGNjNzZkNmNjODhkNjNlNTIFBnJ1bm5lcgECAAZmbGFwcHkBAgAIYnJlYWtvdXQBAgAHc2hvb3RlcgECAAVzd2luZwECAAACAxAyYmJkM2Q4MmJmNDE5MmM5CEN1cCBob3N0AAABEDVlNmUyMzM0NzZiZDZiNGYLUGxheWVyIDZiNGYBAAIFYm90LTENV2lkZ2V0IChoYXJkKQIBAQAAAAADEDFiOTY0ZjQ2MDg2N2U5NzQQYzBlNmZhOWU2NGQ5MjhiOBAyMzExZjRkNzAwZGE2NjZjAAAA
C7W4E	Au6G4AIFQzdXNEUGcnVubmVyAQMAAAAIAxA3ZDM2NWEwMTk4YTc2MzJiC0JhdHRsZSBob3N0AAABAAAAAQABAAAAEGYxNTkxMDMyM2VhMGRkMTEMQmF0dGxlIGd1ZXN0AAABAQAAAQEBAAAABWJvdC0xDVdpZGdldCAoaGFyZCkBAAECAQIAAQIBAAAAEDdkMzY1YTAxOThhNzYzMmIQN2QzNjVhMDE5OGE3NjMyYgAAAAAAAAIBAQABAQZydW5uZXIBA6+mqnGwvLcBANSiAQEAAxA3ZDM2NWEwMTk4YTc2MzJiC0JhdHRsZSBob3N0AAAAAADZygYAAAAAABkAfgEAAAAAxsAfgPEEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAVgAA7AEAAAAAAAAAAAAAAehrATwQZjE1OTEwMzIzZWEwZGQxMQxCYXR0bGUgZ3Vlc3QBAAAAANnKBgAAAAAAGQB+AQAAAADGwB+A8QQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABWAADsAQAAAAAAAAAAAAAA6GsABWJvdC0xDVdpZGdldCAoaGFyZCkCAQEAANnKBgAFAAAFZAAAAAAAAAD+nSCe4A+4CgIAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAAAAAAVgBQAAAAAAAAAAAAAAAB6GsB7gEBAgKrm/qWDdnKBgAFAAAFZAAAAAAAAAD+nSCe4A+4CgIAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAAAAAAVgBQAAAAAAAAAAAAAAAAhwGHAQHoawGHAQAAnaGxAngAjgIAAAAAAAAAAAAAAAAAAAAAAAAAAAADEGZmNDFhYjMyZGQ1MGQ1YTAQODdlOWQ2NDllZWUyMTA5MhA4YTAzOWE0NjFlYTQ1ZDQ1AAAA
7YATA	Ap733wIFN1lBVEEGcnVubmVyAQIAARBmZTkzOGZhNGUwYzZhNGQyEDkyZDk5YTYyNjk2ZGNlNDUGTG9hZCAyBnJ1bm5lcgEC/KfYkQG4B/UdAtfpm7ytNOutBgK4BwAALGQAAAAAAKMJzRK2yfUJgPEEAAAAAAACAAAICAAAAAAAAAAAAAAAAAAAAAAACAgAAAAACAgAAAgDEDJmOTcxY2Y4NWY0MzdhY2UKR2hvc3QgaG9zdAAAAQAAAAEAAQAAABA4ZTAzZDFkOTg5ZjVjZjlkC0dob3N0IGd1ZXN0AAABAQAAAQEBAAAABWJvdC0xDVdpZGdldCAoaGFyZCkBAAECAQIAAQIBAAAAEDJmOTcxY2Y4NWY0MzdhY2UQMmY5NzFjZjg1ZjQzN2FjZQAAAAAAAAIBAQABAQZydW5uZXIBAvyn2JEBqJW3AQLUogEBAAQQMmY5NzFjZjg1ZjQzN2FjZQpHaG9zdCBob3N0AAAAAADZygYAAAAAABkAagEAAAAA2OwggPEEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAGoRgE8EDhlMDNkMWQ5ODlmNWNmOWQLR2hvc3QgZ3Vlc3QBAAAAANnKBgAAAAAAGQBqAQAAAADY7CCA8QQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAKhGAAVib3QtMQ1XaWRnZXQgKGhhcmQpAgEBAADZygYACgAACmQAAAAAAAAAyPMlhusLvxQCAAAAAAAAAAAAAAAAAAAACAgAAAAAAAAAAAAAAAAAAAAAAAABqEYByAEWZ2hvc3QtZmU5MzhmYTRlMGM2YTRkMg5Mb2FkIDIgKGdob3N0KQMBAQAA2coGAAoAAApkAAAAAAAAAMjzJYTGDIcTAgAAAAAAAAAAAAAAAAAAAAgIAAAAAAAAAAAAAAAAAAAAAAAAAfUdAcoBAQIC/JDdrQzZygYACgAACmQAAAAAAAAAyPMlhusLvxQCAAAAAAAAAAAAAAAAAAAACAgAAAAAAAAAAAAAAAAAAAAAAAEDAYcBhwEBqEYBhwEAANz2nQKEAQCOAgAAAAAEEDExOTdlYWYxMDc2MDUwY2YQOTFmOTM1YWU0MzdjYjIyMhAxOTI2YzgyNDlkOWVhZjY5EDFhMzNkNWRlZDZhNTkzZjcAAAA=
\.


--
-- Data for Name: schema_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schema_version (version) FROM stdin;
9
\.


--
-- Data for Name: seats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seats (player, code, node) FROM stdin;
2bbd3d82bf4192c9	9KCJC	8f20dd7e0a2e6949
5e6e233476bd6b4f	9KCJC	8f20dd7e0a2e6949
7d365a0198a7632b	C7W4E	8f20dd7e0a2e6949
f15910323ea0dd11	C7W4E	8f20dd7e0a2e6949
2f971cf85f437ace	7YATA	8f20dd7e0a2e6949
8e03d1d989f5cf9d	7YATA	8f20dd7e0a2e6949
\.


--
-- Data for Name: settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.settings (name, value) FROM stdin;
daily_secret	d4ab6427d63c487a529dadd12a2a2efe
policy_stamp	4b08d140c3994297
\.


--
-- Data for Name: stretches; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stretches (hash, run, player, played_at_ms) FROM stdin;
8791886020740195161	258716c20bc1c051	0450b76640409008	1798912223972
\.


--
-- Name: bans bans_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bans
    ADD CONSTRAINT bans_pkey PRIMARY KEY (player);


--
-- Name: barred_names barred_names_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.barred_names
    ADD CONSTRAINT barred_names_pkey PRIMARY KEY (player, name);


--
-- Name: bests bests_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_pkey PRIMARY KEY (board, player);


--
-- Name: boards boards_game_mode_rules_course_period_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.boards
    ADD CONSTRAINT boards_game_mode_rules_course_period_key UNIQUE (game, mode, rules, course, period);


--
-- Name: boards boards_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.boards
    ADD CONSTRAINT boards_pkey PRIMARY KEY (id);


--
-- Name: cup_players cup_players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cup_players
    ADD CONSTRAINT cup_players_pkey PRIMARY KEY (cup, stand_in);


--
-- Name: cup_runs cup_runs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cup_runs
    ADD CONSTRAINT cup_runs_pkey PRIMARY KEY (cup, run);


--
-- Name: cups cups_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cups
    ADD CONSTRAINT cups_pkey PRIMARY KEY (id);


--
-- Name: gatherers gatherers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gatherers
    ADD CONSTRAINT gatherers_pkey PRIMARY KEY (board);


--
-- Name: group_bars group_bars_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.group_bars
    ADD CONSTRAINT group_bars_pkey PRIMARY KEY (group_id, player);


--
-- Name: group_members group_members_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.group_members
    ADD CONSTRAINT group_members_pkey PRIMARY KEY (group_id, player);


--
-- Name: nodes nodes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);


--
-- Name: past_bests past_bests_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.past_bests
    ADD CONSTRAINT past_bests_pkey PRIMARY KEY (player, board, cost);


--
-- Name: player_groups player_groups_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.player_groups
    ADD CONSTRAINT player_groups_pkey PRIMARY KEY (id);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);


--
-- Name: roll_calls roll_calls_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.roll_calls
    ADD CONSTRAINT roll_calls_pkey PRIMARY KEY (id, node);


--
-- Name: room_codes room_codes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.room_codes
    ADD CONSTRAINT room_codes_pkey PRIMARY KEY (code);


--
-- Name: runs runs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);


--
-- Name: saved_logs saved_logs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.saved_logs
    ADD CONSTRAINT saved_logs_pkey PRIMARY KEY (code, step);


--
-- Name: saved_rooms saved_rooms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.saved_rooms
    ADD CONSTRAINT saved_rooms_pkey PRIMARY KEY (code);


--
-- Name: saved_states saved_states_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.saved_states
    ADD CONSTRAINT saved_states_pkey PRIMARY KEY (code);


--
-- Name: seats seats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (player);


--
-- Name: settings settings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);


--
-- Name: stretches stretches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stretches
    ADD CONSTRAINT stretches_pkey PRIMARY KEY (hash);


--
-- Name: bests_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bests_by_player ON public.bests USING btree (player, run);


--
-- Name: bests_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bests_in_order ON public.bests USING btree (board, cost, ended_at_ms, run);


--
-- Name: blocks_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX blocks_in_order ON public.blocks USING btree (board, cost, ended_at_ms, run, players);


--
-- Name: cup_players_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX cup_players_by_player ON public.cup_players USING btree (player);


--
-- Name: cup_runs_by_run; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX cup_runs_by_run ON public.cup_runs USING btree (run);


--
-- Name: cups_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX cups_by_age ON public.cups USING btree (ended_at_ms);


--
-- Name: group_members_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX group_members_by_player ON public.group_members USING btree (player, group_id);


--
-- Name: room_codes_by_node; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX room_codes_by_node ON public.room_codes USING btree (node);


--
-- Name: runs_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_by_player ON public.runs USING btree (player, ended_at_ms);


--
-- Name: runs_that_are_copies; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_that_are_copies ON public.runs USING btree (ended_at_ms) WHERE (copy_of <> ''::text);


--
-- Name: runs_to_sweep; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_to_sweep ON public.runs USING btree (ended_at_ms) WHERE (held = 0);


--
-- Name: seats_by_node; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seats_by_node ON public.seats USING btree (node);


--
-- Name: stretches_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX stretches_by_age ON public.stretches USING btree (played_at_ms);


--
-- Name: gatherers gatherers_node_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gatherers
    ADD CONSTRAINT gatherers_node_fkey FOREIGN KEY (node) REFERENCES public.nodes(id) ON DELETE CASCADE;


--
-- Name: room_codes room_codes_node_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.room_codes
    ADD CONSTRAINT room_codes_node_fkey FOREIGN KEY (node) REFERENCES public.nodes(id) ON DELETE CASCADE;


--
-- Name: seats seats_node_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_node_fkey FOREIGN KEY (node) REFERENCES public.nodes(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--

\unrestrict W8nJnYw9ntqSKglaWuPkDExYwCsY84Kv0jvsM5ribUQektI9Rtd2auwAeNwrPsf

