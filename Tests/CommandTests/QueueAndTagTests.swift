import Foundation
import TestSupport
import Testing

struct QueueAndTagTests {
    let scratch = Scratch()

    func info(_ arguments: [String]) throws -> [String: Any] {
        let run = try Program.run([Places.baton, "info", "--json"] + arguments, in: scratch.url)
        return try #require(
            (JSONSerialization.jsonObject(with: run.outputData) as? [[String: Any]])?.first, "\(run.errors)")
    }

    @Test(.realAudio, arguments: RealFile.names)
    func infoAgreesWithWhatIsKnownOfRealFiles(name: String) throws {
        // These say too little for a guess.
        let encoding =
            ["big5-id3v23.mp3": "BIG5", "latin1-genuine.mp3": "latin1"][name].map { ["--encoding=" + $0] } ?? []
        let (found, known) = (try info(encoding + [RealFile.path(name)]), try #require(RealFile.all[name]))
        #expect(found["codec"] as? String == known.codec)
        #expect([found["sampleRate"] as? Int, found["channels"] as? Int] == [known.sampleRate, known.channels])
        #expect(try #require(found["duration"] as? Double) ≈ (RealFile.trueLength(name) ± 0.001))
        #expect([found["title"] as? String, found["album"] as? String] == [known.title, known.album])
        #expect(
            found["artist"] as? String
                == (name == "multi-artist.m4a" ? "some artist; another artist; yet another artist" : known.artist))
        #expect(found["artworkBytes"] as? Int == known.artworkBytes)
        #expect(found["hasLyrics"] as? Bool == known.hasLyrics)
    }

    @Test(.realAudio) func theEncodingCanBeOverridden() throws {
        #expect(
            try info(["--encoding", "latin1", RealFile.path("cp1251-id3v23.mp3")])["title"] as? String == "Êîðîëåâíà")
        expectOneLine(try baton("info", "--encoding", "klingon", "a.mp3"), status: 2, saying: "iconv")
    }

    @Test func aGuessIsOwnedUpToAndAScanCanCorrectIt() throws {
        let title = "Příliš žluťoučký kůň"
        let bytes = try Program.check(["iconv", "-t", "CP1250", scratch.write("title.txt", title).path]).outputData
        let sound = try Data(contentsOf: scratch.audio("a.mp3", seconds: 1, ["-id3v2_version", "0"]))
        try scratch.write("a.mp3", id3Tag(id3Frame("TIT2", [0] + bytes)) + sound)
        expectOneLine(try baton("info", "a.mp3", in: scratch), status: 0, saying: "--encoding NAME")
        #expect(try info(["--encoding", "CP1250", "a.mp3"])["title"] as? String == title)
        let environment = Program.isolatedEnvironment()
        func library(_ words: String...) throws -> Program {
            try Program.check([Places.baton, "library"] + words, environment: environment)
        }
        #expect(try library("scan", scratch.url.path).errors.contains("guessed or unknown: 1"))
        #expect(try library("scan", "--encoding", "CP1250").errors == "")
        #expect(try library("songs").output.hasPrefix(title))
    }

    @Test(
        arguments: [
            ("a.flac", "REPLAYGAIN_TRACK_GAIN=-6.02 dB|REPLAYGAIN_ALBUM_GAIN=-12.04 dB", [1, 0.5, 0.25]),
            ("a.flac", "replaygain_track_gain=+12 dB|replaygain_track_peak=0.5", [1, 2, 2]),
            ("a.opus", "R128_TRACK_GAIN=-2821", [1, 0.5, 0.5]),
            ("a.mp3", "iTunNORM= 00000FA0 00000F00 0 0 0 0 00002000 00002000 0 0", [1, 0.5, 0.5]),
            ("a.wav", "title=a", [1, 1, 1]),
        ] as [(String, String, [Float])])
    func loudnessIsEvenedOutWhenAsked(name: String, tags: String, gains: [Float]) throws {
        try scratch.audio(
            name, seconds: 1, ["-b:a", "256k"] + tags.split(separator: "|").flatMap { ["-metadata", String($0)] })
        for (options, gain) in zip([[], ["--replay-gain=track"], ["--replay-gain=album"]], gains) {
            try Program.run([Places.baton, "play", name, "--to", "out.wav"] + options, in: scratch.url)
            #expect(try Samples(file: scratch["out.wav"])[0.2..<0.8].gain(440) ≈ (gain ± gain / 25))
        }
    }

    @Test(arguments: [
        ("a.m3u8", "Caf%C3%A9%20%26%20Co/One.wav"), ("a.m3u", "CAFÉ & CO\\one.WAV"),
        ("a.m3u", "Cafe\u{301} & Co/One.wav"),
        ("a.m3u", "file://localhostFOLDER/Café & Co/One.wav"),
        ("a.pls", "[playlist]\r\nTitle1=x\r\nFile1=Café & Co/One.wav\r\nNumberOfEntries=1\r\nVersion=2"),
        (
            "a.xspf",
            "<?xml version='1.0'?><playlist><location>self</location><trackList><!-- <track><location>no</location></track> -->"
                + "<track>\n<location>Caf&#233;%20&amp;%20Co/One.wav</location><location>spare</location></track></trackList></playlist>"
        ),
        ("a.cue", "FILE \"Café & Co\\One.ape\" WAVE\n  TRACK 01 AUDIO\n    INDEX 01 00:00:00"),
    ])
    func otherPlayersListsFindTheirFiles(name: String, text: String) throws {
        try FileManager.default.createDirectory(at: scratch["Café & Co"], withIntermediateDirectories: true)
        try scratch.audio("Café & Co/One.wav", seconds: 0.5)
        try scratch.write(name, text.replacing("FOLDER", with: scratch.url.path))
        #expect(try baton("play", name, "--to", "out.wav", in: scratch).errors == "")
        #expect(try Samples(file: scratch["out.wav"]).duration == 0.5)
    }

    @Test func aCueSheetsTracksJoinWithoutASeam() throws {
        let album = try scratch.audio("album.flac", "random(0)-0.5|0", seconds: 3)
        let tracks = ["00:00:30", "00:01:15", "00:02:00"].map { "TRACK 01 AUDIO\nTITLE \"A\"\nINDEX 01 \($0)\n" }
        try scratch.write("a.cue", "TITLE \"Album\"\nFILE album.flac WAVE\n" + tracks.joined())
        #expect(try baton("play", "a.cue", "--to", "out.wav", in: scratch).errors == "")
        #expect(try Samples(file: scratch["out.wav"]) == Samples(file: album))
        try baton("play", "a.cue", "--start", "1", "--to", "out.wav", in: scratch)
        #expect(try Samples(file: scratch["out.wav"]) == Samples(file: album)[1..<3])
    }

    @Test func infoPrintsTagsAsText() throws {
        try scratch.audio("a.flac", seconds: 1, ["-metadata", "title=one\u{1B}[2J\u{9B}two"])
        let (plain, json) = (
            try baton("info", "a.flac", "gone", in: scratch), try baton("info", "--json", "a.flac", in: scratch)
        )
        expectOneLine(plain, status: 1, saying: "gone: no such file")
        #expect(plain.output.contains(#"one\u{1B}[2J\u{9B}two"#))
        #expect(json.output.unicodeScalars.allSatisfy { $0 == "\n" || $0.properties.generalCategory != .control })
    }

    @Test(arguments: ["mp3", "m4a"], [44_100, 48_000])
    func aSweepCutInThreePlaysAsOne(kind: String, rate: Int) throws {
        func sweep(from start: Double) -> String { "0.25*sin(2*PI*(100*(t+\(start))+50*(t+\(start))^2))" }
        let cuts = [0, 1.23, 2.01, 3.51]
        for part in 0..<3 {
            try scratch.audio(
                "\(part).\(kind)", sweep(from: cuts[part]), seconds: cuts[part + 1] - cuts[part], rate: rate,
                ["-b:a", "256k"])
        }
        try #require(baton("play", "0.\(kind)", "1.\(kind)", "2.\(kind)", "--to", "out.wav", in: scratch).status == 0)
        let played = try Samples(file: scratch["out.wav"])
        let whole = try Samples(file: scratch.audio("whole.wav", sweep(from: 0), seconds: 3.51), isMono: true)
        #expect(played.frames == 168_480)
        // One frame early or late would differ by 0.014 at the end.
        #expect(played[3..<3.4].largestDifference(from: whole[3..<3.4]) < 0.004)
        #expect(played[0.1..<3.4].largestDifference(from: whole[0.1..<3.4]) < 0.06)
    }

    @Test(arguments: ["plain", "crlf", "bom", "utf16", "backslashes", "gbk", "url", "nested"])
    func playlistsWorkAsPeopleSaveThem(manner: String) throws {
        try FileManager.default.createDirectory(at: scratch["周杰伦"], withIntermediateDirectories: true)
        let song = try scratch.audio("周杰伦/晴天 live.wav", seconds: 0.5)
        let text = "#EXTM3U\n#EXTINF:1,A song\n周杰伦/晴天 live.wav\n\n\(song.path)\n"
        var list = Data(text.utf8)
        switch manner {
        case "crlf": list = Data(text.replacing("\n", with: "\r\n").utf8)
        case "bom": list = Data("\u{FEFF}周杰伦/晴天 live.wav\n\(song.path)".utf8)
        case "utf16": list = try #require(text.data(using: .utf16))
        case "backslashes": list = Data(text.replacing("伦/", with: "伦\\").utf8)
        case "gbk": list = try Program.check(["iconv", "-t", "GBK", scratch.write("utf8", text).path]).outputData
        case "url": list = Data(text.replacing(song.path, with: song.absoluteString).utf8)
        case "nested": list = Data(try scratch.write("inner.m3u8", text).path.utf8)
        default: break
        }
        // Five characters are too few for a guess, and a list in Unicode ignores the option.
        let run = try baton(
            "play", try scratch.write("list.M3U", list).path, "--encoding=GBK", "--to", scratch["out.wav"].path)
        #expect(run.status == 0, "\(run.errors)")
        #expect(try Samples(file: scratch["out.wav"]).duration == 1)
    }

    @Test func aListSurvivesItselfAndManyMissingFiles() throws {
        try scratch.audio("a.wav", seconds: 0.5)
        try scratch.write(
            "list.m3u", (["a.wav", "list.m3u"] + (0..<9).map { "gone\($0)" } + ["a.wav"]).joined(separator: "\n"))
        let run = try baton("play", "list.m3u", "--loop", "1", "--to", "out.wav", in: scratch)
        #expect((run.status, run.errors.count { $0 == "\n" }) == (1, 10))
        #expect(try Samples(file: scratch["out.wav"]).duration == 2)
    }

    /// The file is built by repeating packets, which takes a moment where encoding would take minutes.
    @Test(arguments: ["mp3", "m4a"])
    func tenHoursTakeNoMoreMemoryThanAMinute(kind: String) throws {
        let minute = try scratch.audio("minute.\(kind)", seconds: 60, rate: 16_000, ["-b:a", "8k"])
        let hours = scratch["hours.\(kind)"]
        let bare = kind == "mp3" ? ["-write_xing", "0", "-id3v2_version", "0"] : []
        let raw = try scratch.audio(
            kind == "mp3" ? "bare.mp3" : "bare.aac", seconds: 60, rate: 16_000, ["-b:a", "8k"] + bare)
        let joined = try scratch.write(
            "joined.\(raw.pathExtension)", Data(repeatElement(Data(contentsOf: raw), count: 600).joined()))
        try Program.check(["ffmpeg", "-v", "quiet", "-i", joined.path, "-c", "copy", hours.path])
        func peak(_ file: URL, from start: Double) throws -> Double {
            let measure =
                "import os,sys; print(os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)[2].ru_maxrss)"
            let run = try Program.check([
                "python3", "-c", measure, Places.baton, "play", "--start", "\(start)", file.path, "--to",
                scratch["out.wav"].path,
            ])
            #expect(try Samples(file: scratch["out.wav"])[1..<2].gain(440) ≈ (1 ± 0.3))
            return try #require(Double(run.output.dropLast()))
        }
        let length = try #require(info([hours.path])["duration"] as? Double)
        #expect(length > 35_000)
        #expect(try peak(hours, from: length - 30) < peak(minute, from: 30) * 1.1)
    }
}
