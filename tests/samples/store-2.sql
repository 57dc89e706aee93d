BEGIN TRANSACTION;
CREATE TABLE classes (id TEXT PRIMARY KEY, name TEXT NOT NULL, secret TEXT NOT NULL UNIQUE);
INSERT INTO "classes" VALUES('b9f0136665db5b6b','My class','7c4kq2xw9mhe');
CREATE TABLE codes (
        person TEXT NOT NULL REFERENCES people ON DELETE CASCADE, key TEXT NOT NULL, lesson TEXT NOT NULL,
        codes TEXT NOT NULL, changed REAL NOT NULL, PRIMARY KEY (person, key)
    );
INSERT INTO "codes" VALUES('f657afb4a5e31efd','two_dice/predict','two_dice','QPJNM9ME8TVNAHATX4WR3FAED',1.79827577640414381027e+09);
INSERT INTO "codes" VALUES('f657afb4a5e31efd','two_dice/code','two_dice','QHJNM9M22P8687HN',1.79827577647440791132e+09);
CREATE TABLE devices (token TEXT PRIMARY KEY, person TEXT NOT NULL REFERENCES people ON DELETE CASCADE);
INSERT INTO "devices" VALUES('09307bda25587b43d1cd441dca7078101a537dc2f010f3ccd7bbcee89ca99d93','f657afb4a5e31efd');
CREATE TABLE people (
        id TEXT PRIMARY KEY, class TEXT REFERENCES classes ON DELETE CASCADE,
        learner TEXT NOT NULL, nickname TEXT NOT NULL, folded TEXT, code TEXT,
        UNIQUE (class, folded), UNIQUE (class, code)
    );
INSERT INTO "people" VALUES('f657afb4a5e31efd','b9f0136665db5b6b','f657afb4a5e31efd','Fox','fox','K7M2QX');
CREATE TABLE places (
        person TEXT NOT NULL REFERENCES people ON DELETE CASCADE, page TEXT NOT NULL, state TEXT NOT NULL,
        PRIMARY KEY (person, page)
    );
INSERT INTO "places" VALUES('f657afb4a5e31efd','01_two_dice','{"section": 2, "tag": "6dcbc9dfca43c9bb", "settled": false}');
CREATE TABLE rooms (
        class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE, name TEXT NOT NULL, saved TEXT NOT NULL,
        PRIMARY KEY (class, name)
    );
INSERT INTO "rooms" VALUES('b9f0136665db5b6b','orders','{"format": "class orders", "version": 1, "orders": {"paused": false, "limits": {}, "hidden": ["huckepack"], "left_out": ["two_dice/warm_up"], "revealed": {"two_dice/predict": 1}, "picked": {}, "summons": {"number": 0}, "tasks": [{"kind": "board", "title": "Huckepack on the class''s board", "board": "12\n12\n12\n12\n12\n12"}, {"kind": "written", "prompt": "Why?", "vote": false, "title": "Why?", "due": "2027-01-11"}], "shown": {}, "names": false}}');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('teacher key','22222222222222222222');
CREATE TABLE work (
        person TEXT NOT NULL REFERENCES people ON DELETE CASCADE, key TEXT NOT NULL, home TEXT NOT NULL,
        size INTEGER NOT NULL, saved TEXT NOT NULL, PRIMARY KEY (person, key)
    );
INSERT INTO "work" VALUES('f657afb4a5e31efd','two_dice/predict','two_dice',254,'{"format":"lesson work","version":1,"control":"prediction","work":{"answers":[0,"0.5","0.5"],"done":true}}');
INSERT INTO "work" VALUES('f657afb4a5e31efd','two_dice/play','two_dice',518,'{"format":"huckepack match","version":1,"seed":206924227754991,"tag":"92c55bcbc18eebe3","games":[{"format":"huckepack game","version":1,"board":"7\n6\n7\n6","players":["Player 1"],"computers":{},"seed":206924227754991,"first":null,"tag":"754f8c4140a13d3d","rules":{"ways":["single","sum","difference"],"doubles":true,"two_pieces":true},"position":null,"actions":["roll = 3 6"]}]}');
CREATE INDEX devices_of_person ON devices (person);
COMMIT;
PRAGMA user_version = 2;
