import Foundation
import TestSupport
import Testing

struct SimulateCommandTests {
    static let folder = Places.repository.appending(path: "Tests/Scenarios")
    static let names = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).sorted()
        .filter { $0.hasSuffix(".scenario") }
    static let clean = "open music\nmusic: category playback\nmusic: play tone 440\nwait 1s\nexpect music gain 1\n"

    let scratch = Scratch()

    @Test(arguments: names)
    func scenariosPassWithTheSameAudioEveryTime(name: String) throws {
        for output in ["a.wav", "b.wav"] {
            let run = try baton("simulate", Self.folder.appending(path: name).path, "--audio", output, in: scratch)
            #expect(run.status == 0, "\(run.errors)")
        }
        #expect(FileManager.default.contentsEqual(atPath: scratch["a.wav"].path, andPath: scratch["b.wav"].path))
    }

    @Test(arguments: [
        ("expect music gain 0.2", "the gain is 1.00"), ("expect music not playing", "music is playing"),
        ("expect music not active", "music is active"), ("expect output headphones", "the output is builtInSpeaker"),
        ("expect input builtInMic", "the input is none"), ("expect music got interruption began", "music got nothing"),
        ("expect now-playing music", "no app is"), ("music: activate fails", "not refused"),
        ("music: override speaker", "refused with badParam"),
        ("music: deactivate fails badParam", "refused with isBusy"),
        ("music: play gone.wav", "no such file"), ("call end", "no call to end"), ("disconnect usb", "not connected"),
    ])
    func aFalseLineExitsWith1AndIsNamed(line: String, fact: String) throws {
        try scratch.write("a.scenario", Self.clean + line)
        let run = try baton("simulate", "a.scenario", in: scratch)
        expectOneLine(run, status: 1, saying: "a.scenario:6: \(line): ")
        #expect(run.errors.contains(fact))
    }

    @Test func aSuspendedAppCannotAct() throws {
        try scratch.write("a.scenario", "open a\nhome\nwait 6s\na: activate fails")
        expectOneLine(try baton("simulate", "a.scenario", in: scratch), status: 1, saying: "a is suspended")
    }

    @Test(arguments: [
        ("conect headphones", "“connect”"), ("connect headphnoes", "“headphones”"), ("muisc: activate", "“music”"),
        ("music: category playbak", "“playback”"), ("music: category playback optoins duckOthers", "“options”"),
        ("music: deactivate notify", "“notifyOthers”"), ("music activate", "“music:”"),
        ("music: play tnoe 440", "“tone”"),
        ("expect music gian 1", "“gain”"), ("expect ouptut headphones", "“output”"), ("wait forever", "not a duration"),
        ("wait 3h", "2 hours at most"), ("ios 14", "first step"), ("music: play \"a.wav", "never closed"),
        ("music: play tone nan", "from 20 to 20000"), ("open a as promt", "“prompt”"),
        ("open a duck-to 30", "not a level"), ("config gone.conf", "no such file"),
    ])
    func aMistakeExitsWith2AndGetsItsLineAndTheNearestWord(line: String, advice: String) throws {
        try scratch.write("a.scenario", Self.clean + line)
        let run = try baton("simulate", "a.scenario", in: scratch)
        expectOneLine(run, status: 2, saying: "a.scenario:6: ")
        #expect(run.errors.contains(advice))
    }

    @Test func utf16WithoutAMarkIsRefusedByName() throws {
        try scratch.write("a.scenario", #require(Self.clean.data(using: .utf16LittleEndian)))
        expectOneLine(
            try baton("simulate", "a.scenario", in: scratch), status: 2, saying: "UTF-16 without a byte order mark")
    }

    @Test func anOversizedScenarioIsRefused() throws {
        try scratch.write("a.scenario", String(repeating: "lock\n", count: 300_000))
        expectOneLine(try baton("simulate", "a.scenario", in: scratch), status: 2, saying: "1 MiB")
    }

    @Test(arguments: [
        Data(clean.replacing("\n", with: "\r\n").utf8), Data(clean.replacing("\n", with: "\r").utf8),
        Data(("\u{FEFF}" + clean).utf8),
        clean.data(using: .utf16), ("\u{FEFF}" + clean).data(using: .utf16BigEndian), clean.data(using: .utf32),
        Data(clean.replacing(" ", with: "\t ").utf8), Data(clean.uppercased().utf8),
        Data(clean.replacing("music:", with: "音乐：").replacing("music", with: "音乐").utf8),
        Data(clean.replacing("music", with: "\"my # music\"").replacing("\n", with: " # why\n").utf8),
    ])
    func otherWaysOfSavingReadLikeACleanFile(data: Data?) throws {
        try scratch.write("a.scenario", try #require(data))
        let run = try baton("simulate", "a.scenario", in: scratch)
        #expect(run.status == 0 && run.output.contains("1 expectation"), "\(run.errors)")
    }

    @Test func pathsAreRelativeToTheScenario() throws {
        try scratch.audio("a song.flac")
        let scenario = try scratch.write("a.scenario", "open a\na: play 'a song.flac'\nwait 0:02")
        #expect(try baton("simulate", scenario.path, "--audio", scratch["out.wav"].path).status == 0)
        let sound = try Samples(file: scratch["out.wav"])
        #expect(sound.duration == 2)
        #expect(sound[1..<2].peak == 0)
        #expect(sound[0..<1].gain(440) ≈ (1 ± 0.001))
    }

    @Test func jsonHasTheVerdictTheFindingsAndTheRules() throws {
        try scratch.write("a.scenario", Self.clean + "music: deactivate fails\nexpect music active")
        let run = try baton("simulate", "--json", "a.scenario", in: scratch)
        let result = try #require((JSONSerialization.jsonObject(with: run.outputData) as? [[String: Any]])?.first)
        func field<Value>(_ list: String, _ key: String) -> [Value] {
            (result[list] as? [[String: Any]] ?? []).compactMap { $0[key] as? Value }
        }
        #expect(result["passed"] as? Bool == false)
        #expect(field("failures", "line") == [7])
        #expect(field("findings", "kind") == ["deactivatedWhileRunning"])
        #expect(field("timeline", "rule").contains("S17"))
    }

    @Test func namesStayTextInTheReportAndTheTerminal() throws {
        let name = "'<script>alert(\"1\")</script>\u{1B}[2J'"
        try scratch.write("<b>.scenario", Self.clean.replacing("music", with: name) + "expect \(name) gain 0")
        let run = try baton("simulate", "<b>.scenario", "--report", "a.html", in: scratch)
        let page = try String(contentsOf: scratch["a.html"], encoding: .utf8)
        #expect(page.contains("&#60;script&#62;alert(&#34;1&#34;)"))
        #expect(!page.contains("<script>alert"))
        #expect(!page.contains("<b>.scenario"))
        #expect(!(page + run.output + run.errors).unicodeScalars.contains("\u{1B}"))
        #expect(!page.contains("http"))
    }
}
