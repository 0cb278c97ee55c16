BEGIN TRANSACTION;
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        language TEXT NOT NULL,
        -- In milliseconds since 1970.
        changed INTEGER NOT NULL,
        expires INTEGER NOT NULL,
        -- JSON: the revision, the clocks, and the hashes of the tokens.
        ledger TEXT NOT NULL,
        -- The text of an ordinary save.
        save TEXT NOT NULL
    ) STRICT;
INSERT INTO "tables" VALUES('sampletable1','en',1798680157434,9000000000000,'{"revision":5,"game":0,"clocks":{"control":{"seconds":86400,"increment":60},"turn":[3,0],"paid":2,"left":[{"secs":86459,"nanos":993694267},{"secs":86459,"nanos":992453154},{"secs":86400,"nanos":0},{"secs":86400,"nanos":0},{"secs":86400,"nanos":0},{"secs":86400,"nanos":0}],"run_out":[false,false,false,false,false,false]},"chairs":[{"key":"b4ddc8276aaa7e11dd9211691e51b7fb73bd9287b2dd14dca7a73bab4f3eabcf","has_arrived":true,"is_handed_over":false,"agrees":true},{"key":"8c0668f67a0ff7266f9273af49f46c0eff1072d0f76c19accf6aab6598df1754","has_arrived":true,"is_handed_over":false,"agrees":false},{"key":null,"has_arrived":false,"is_handed_over":false,"agrees":false},{"key":null,"has_arrived":false,"is_handed_over":false,"agrees":false},{"key":null,"has_arrived":false,"is_handed_over":false,"agrees":false},{"key":null,"has_arrived":false,"is_handed_over":false,"agrees":false}],"undo":[0]}','// A game of Lazaret. Open it in the game, or try `lazaret check FILE`.
Save(
    format: 2,
    revision: 2,
    title: "",
    started: "2026-12-31T01:22:37.416232133Z",
    players: [
        (colour: Red, name: "Žofie", controller: "guest"),
        (colour: Blue, name: "", controller: "guest"),
    ],
    rules: ["farmers", "covid-early"],
    casual: true,
    seed: 11636310400243404156,
    deck: [
        "base-V", "base-W", "base-U", "base-F", "base-U", "base-P",
        "base-K", "base-S", "base-U", "base-W", "base-N-garden", "base-D",
        "base-W", "base-V", "base-J", "base-E", "base-R", "base-L",
        "base-B", "base-W", "base-U", "base-H", "base-R-garden", "base-H",
        "base-K", "base-A", "base-V", "base-V", "base-E", "base-E",
        "base-V", "base-C", "base-D", "base-P", "base-N", "base-U-garden",
        "base-B", "base-E-garden", "base-U", "base-B", "base-V", "base-P",
        "base-M-garden", "base-I", "base-A", "base-X", "base-M", "base-V",
        "base-Q", "base-G", "base-K", "base-L", "base-U", "base-I-garden",
        "base-S", "base-V", "base-O", "base-F", "base-L", "base-R",
        "base-U", "base-O", "base-B", "base-V-garden", "base-E", "base-D",
        "base-H-garden", "base-T", "base-J", "base-N", "base-J",
    ],
    tests: [
        "negative", "negative", "positive", "negative", "negative", "positive",
        "positive", "positive", "negative", "negative", "negative", "negative",
        "positive", "negative", "negative", "positive", "negative", "positive",
        "negative", "negative", "death", "negative", "negative", "positive",
        "negative", "negative", "negative", "negative", "negative", "positive",
    ],
    takebacks: [],
    banks: [86459993, 86459992],
    moves: [
        /*   1 */ "tile 0,1 0", "figure meeple 0,1 field:NNW",
        /*   3 */ "tile -1,0 0", "infect 0,0 city:N", "figure meeple -1,0 field:NNW",
    ],
    concluded: false,
    scores: [0, 0],
)
');
CREATE INDEX tables_by_expiry ON tables (expires);
COMMIT;
PRAGMA user_version = 1;
