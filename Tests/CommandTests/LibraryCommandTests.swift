import Foundation
import TestSupport
import Testing

struct LibraryCommandTests {
    struct Song: Decodable, Equatable {
        let id, title: String
    }

    let data = Scratch()
    let music = Scratch()
    let files = FileManager.default

    func start(_ arguments: [String]) throws -> Program {
        try Program([Places.baton, "library"] + arguments, environment: ["XDG_DATA_HOME": data.url.path])
    }

    @discardableResult
    func library(_ arguments: String...) throws -> Program {
        let run = try start(arguments)
        try run.wait()
        return run
    }

    func songs(_ options: String...) throws -> [Song] {
        let run = try start(["songs", "--json"] + options)
        try #require(run.wait() == 0, "\(run.errors)")
        return try JSONDecoder().decode([Song].self, from: Data(run.output.utf8))
    }

    func add(_ name: String, title: String) throws {
        try music.audio(name, seconds: 0.1, ["-metadata", "title=" + title])
    }

    @Test func aRescanReadsOnlyChangesAndKeepsIDs() throws {
        for name in ["a", "b", "c"] { try add(name + ".flac", title: name) }
        #expect(try library("scan", music.url.path).output == "3 read, 0 unchanged, 0 removed, 0 skipped\n")
        let before = try songs()
        try add("b.flac", title: "b, retagged")
        try files.removeItem(at: music["c.flac"])
        #expect(try library("scan").output == "1 read, 1 unchanged, 1 removed, 0 skipped\n")
        #expect(try songs() == [before[0], Song(id: before[1].id, title: "b, retagged")])
    }

    @Test func whatCannotBeReadIsReportedAndSkipped() throws {
        try add("good.flac", title: "good")
        try music.write("bad.mp3", "not audio")
        try files.createSymbolicLink(at: music["loop"], withDestinationURL: music.url)
        let scan = try library("scan", music.url.path, data["gone"].path)
        for cause in ["bad.mp3: ", "leads back", "no such folder"] { #expect(scan.errors.contains(cause)) }
        #expect(scan.status == 1)
        #expect(try songs().map(\.title) == ["good"])
    }

    @Test func anUnmountedFolderKeepsItsTracks() throws {
        try add("a.flac", title: "a")
        try library("scan", music.url.path)
        try files.removeItem(at: music["a.flac"])
        #expect(try library("scan").errors.contains("not mounted"))
        try files.removeItem(at: music.url)
        #expect(try library("scan").errors.contains("no such folder"))
        #expect(try songs().map(\.title) == ["a"])
    }

    @Test func whateverPlaysIsIndexedAndTheRestIsCounted() throws {
        for name in ["...And Justice for All", ".git", "nas"] {
            try files.createDirectory(at: music[name], withIntermediateDirectories: true)
        }
        for (name, title) in [
            ("...And Justice for All/1.flac", "a"), (".38 Special.flac", "b"), ("c.avi", "c"), ("nas/d.flac", "d"),
            (".git/e.flac", "e"),
        ] {
            try add(name, title: title)
        }
        for name in ["cover.jpg", "._c.flac", "junk.xyz"] { try music.write(name, "not audio") }
        try music.write("list.m3u", "C.AVI\ngone.flac")
        let first = try library("scan", music.url.path)
        #expect(
            first.output == "5 read, 0 unchanged, 0 removed, 2 skipped\n"
                && first.errors.contains("gone.flac is missing"))
        try files.removeItem(at: music["nas/d.flac"])
        #expect(try library("scan").output == "0 read, 4 unchanged, 0 removed, 3 skipped\n")
        #expect(try songs().map(\.title) == ["a", "b", "c", "d"])
        #expect(try library("forget", music["nas"].path).status == 0 && songs().count == 3)
        #expect(try library("forget", music.url.path).status == 0 && songs().isEmpty)
        #expect(try library("forget", music.url.path).status == 1)
    }

    @Test func aFileKeepsItsIDWhereverItMoves() throws {
        try files.createDirectory(at: music["old"], withIntermediateDirectories: true)
        for name in ["a", "b", "é"] { try add("old/\(name).flac", title: name) }
        try library("scan", music["old"].path)
        let before = try songs()
        try files.moveItem(at: music["old"], to: music["new"])
        try files.moveItem(at: music["new/a.flac"], to: music["new/renamed.flac"])
        #expect(try library("scan", music["new"].path).errors == "")
        #expect(rename(music.url.path + "/new/é.flac", music.url.path + "/new/e\u{301}.flac") == 0)
        let rescan = try library("scan")
        #expect(rescan.status == 0 && rescan.output == "1 read, 2 unchanged, 0 removed, 0 skipped\n")
        #expect(try songs() == before)

        // Another file at the old path is another song.
        try files.createDirectory(at: music["old"], withIntermediateDirectories: true)
        try add("old/a.flac", title: "z")
        try library("scan", music["old"].path)
        #expect(try songs().starts(with: before.prefix(2)) && Set(songs().map(\.id)).count == 4)
    }

    @Test(arguments: [100, 12_288])
    func aDamagedIndexIsSetAsideAndRebuilt(size: Int) throws {
        try add("a.flac", title: "a")
        try library("scan", music.url.path)
        let (before, damaged) = (try songs(), try Data(contentsOf: data["baton/library.sqlite"]).prefix(size))
        try data.write("baton/library.sqlite", damaged)
        #expect(try library("songs").errors.contains("library scan rebuilds it"))
        // What is left of the larger one still names its folder.
        let scan = try start(["scan"] + (size > 100 ? [] : [music.url.path]))
        #expect(try scan.wait() == 0 && scan.errors.contains("library.sqlite.damaged"))
        #expect(try songs() == before && Data(contentsOf: data["baton/library.sqlite.damaged"]) == damaged)
    }

    /// 750f12c wrote the index, and printed the two listings from it.
    @Test func anIndexOfVersion1KeepsEverything() throws {
        let recorded = Places.repository.appending(path: "Tests/Recorded")
        try files.createDirectory(at: data["baton"], withIntermediateDirectories: true)
        try files.copyItem(at: recorded.appending(path: "750f12c-library.sqlite"), to: data["baton/library.sqlite"])
        for query in ["albums", "playlists"] {
            #expect(
                try library(query, "--json").outputData
                    == Data(contentsOf: recorded.appending(path: "750f12c-\(query).json")))
        }
        #expect(try library("forget", "/srv/baton-music").output.hasSuffix("4 removed\n"))
    }

    @Test func searchTextIsOnlyTextInAnyCase() throws {
        for (number, title) in ["100% it's_", "Ёлка", "Straße", "plain"].enumerated() {
            try add("\(number).flac", title: title)
        }
        try library("scan", music.url.path)
        for text in ["%", "'", "_"] { #expect(try songs("--title", text).map(\.title) == ["100% it's_"]) }
        #expect(try songs("--title", "' OR 1=1 --") == [])
        #expect(try songs("--title", "ёЛКА").map(\.title) == ["Ёлка"])
        #expect(try songs("--title", "STRASSE").map(\.title) == ["Straße"])
    }

    @Test func killedAndSimultaneousScansLeaveAWholeIndex() throws {
        let song = try Data(contentsOf: data.audio("song.flac", seconds: 0.01))
        for number in 0..<2500 { try music.write("\(number).flac", song) }
        let killed = try start(["scan", music.url.path])
        try waitUntil("the first batch", within: 60) { try !songs().isEmpty }
        killed.signal(SIGKILL)
        try killed.wait()
        #expect(try songs().count >= 100)
        for scan in [try start(["scan"]), try start(["scan"])] { #expect(try scan.wait() == 0, "\(scan.errors)") }
        #expect(try Set(songs().map(\.id)).count == 2500)
    }

    @Test func thePickerSearchesOnATerminal() throws {
        for title in ["Blue", "Green", "Blues"] { try add(title + ".flac", title: title) }
        try library("scan", music.url.path)
        let picker = try Program(
            [
                "python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])",
                Places.products.appending(path: "baton-probe").path, "pick",
            ],
            environment: [
                "XDG_DATA_HOME": data.url.path, "DBUS_SESSION_BUS_ADDRESS": "unix:path=" + data["no-bus"].path,
                "PULSE_SERVER": "unix:" + data["no-server"].path,
            ])
        try picker.waitForOutput("3  Green")
        picker.type("GRE")
        try picker.waitForOutput("1  Green")
        picker.type("1")
        try picker.waitForOutput(#"picked ["Green"]"#)
    }

    @Test func anIndexFromALaterReleaseIsLeftAlone() throws {
        try add("a.flac", title: "a")
        try library("scan", music.url.path)
        let index = data["baton/library.sqlite"]
        let script =
            "import sqlite3, sys; c = sqlite3.connect(sys.argv[1]); c.execute('PRAGMA user_version = 99'); c.close()"
        try Program.check(["python3", "-c", script, index.path])
        let before = try Data(contentsOf: index)
        #expect(try library("scan").status == 1)
        #expect(try Data(contentsOf: index) == before)
    }
}
