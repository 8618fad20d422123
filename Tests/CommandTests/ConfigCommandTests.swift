import Foundation
import TestSupport
import Testing

struct ConfigCommandTests {
    static let clean = """
        [general]
        govern = all
        duck = 30%
        fade = 150ms

        [program browser]
        match = firefox*, chrom*
        kind = media
        when-recording = call

        [when prompt]
        media = duck 10%

        [zone rear]
        outputs = rear*, *hdmi*

        """

    let scratch = Scratch()

    func check(_ data: Data) throws -> Program {
        try scratch.write("a.conf", data)
        return try baton("config", "check", "a.conf", in: scratch)
    }

    func check(_ text: String) throws -> Program { try check(Data(text.utf8)) }

    @Test func theEffectiveSettingsAreThemselvesAConfiguration() throws {
        let settings = try check(Self.clean).output
        for line in (Self.clean + "hold = 400ms").components(separatedBy: "\n") {
            #expect(settings.contains(line + "\n"))
        }
        #expect(try check(settings).output == settings)
        #expect(try check(baton("config", "example").output).output.contains("[program browser]"))
    }

    @Test(arguments: [
        clean.replacing("\n", with: "\r\n"), clean.replacing("\n", with: "\r"), "\u{FEFF}" + clean,
        clean.replacing("\n", with: "\n    "), clean.replacing(" = ", with: "="), clean.replacing(" =", with: ":"),
        clean.replacing("\n", with: " ; why\n"), clean.replacing("\n", with: "\t# why\n"),
        clean.replacing("= all", with: "= \"ALL\""), clean.replacing("30%", with: "0.3"),
        clean.replacing("30%", with: "30 %"), clean.replacing("10%", with: "-20 dB"),
        clean.replacing("150ms", with: "0.15"), clean.replacing(", chrom", with: "\nmatch = chrom"),
        clean.replacing("when-", with: "when_"), clean.replacing(" ", with: "\u{A0}"),
        clean.replacing("[general]", with: "[ General ]"),
        "; " + String(repeating: "long ", count: 100) + "\n" + clean,
    ])
    func waysOfTypingItGiveTheSameSettings(text: String) throws {
        #expect(try check(text).output == check(Self.clean).output)
    }

    @Test(arguments: [
        ("[genral]", 1, "did you mean “general”?"), ("[general]\ngovren = all", 2, "did you mean “govern”?"),
        ("[general]\ngovern = everything", 2, "The choices are: baton, all."),
        ("[general]\nduck = 30", 2, "such as 30%, 0.3 or -10dB"), ("[general]\nduck = 0,3", 2, "not a level"),
        ("[general]\nduck = nan", 2, "not a level"), ("[general]\nfade = 150", 2, "longer than the 10s allowed"),
        ("[general]\nduck = 10%\nduck = 20%", 3, "already set to “10%” on line 2"),
        ("duck = 10%", 1, "needs a section above it"), ("[general\nduck = 10%", 1, "in brackets"),
        ("[general]\n\nduck", 3, "neither a [section] nor a key = value"),
        ("[program a]\nmatch = a\nkind = musik", 3, "The choices are: media, speech"),
        ("[program a]\nkind = media", 1, "needs a match line"), ("[program]", 1, "needs a name"),
        ("[when prompt]\ncritical = duck", 2, "not a kind that can be affected"),
        ("[when prompt]\nmedia = mute", 2, "keep, pause, duck"),
        ("[zone a]\noutputs = " + String(repeating: "x", count: 200), 2, "196 bytes at most"),
    ])
    func aMistakeExitsWith2AndGetsItsLine(text: String, line: Int, advice: String) throws {
        let run = try check(text)
        expectOneLine(run, status: 2, saying: "a.conf:\(line): ")
        #expect(run.errors.contains(advice))
    }

    @Test func aFileThatIsTooLargeOrNotUTF8IsRefused() throws {
        expectOneLine(try check(String(repeating: ";\n", count: 40_000)), status: 2, saying: "64 KiB")
        expectOneLine(try check(#require(Self.clean.data(using: .utf16))), status: 2, saying: "save the file as UTF-8")
    }

    @Test func theUsersFileWinsAndItsSectionsComeFirst() throws {
        try FileManager.default.createDirectory(at: scratch["baton"], withIntermediateDirectories: true)
        try scratch.write(
            "baton/baton.conf", "[general]\nduck = 5%\n[program mine]\nmatch = a\nkind = call\n[zone rear]")
        var environment = Program.isolatedEnvironment()
        environment["XDG_CONFIG_HOME"] = scratch.url.path
        environment["BATON_SYSTEM_CONFIG"] = try scratch.write("system.conf", Self.clean).path
        let settings = try Program.check([Places.baton, "config", "check"], environment: environment).output
        #expect(settings.contains("govern = all\nduck = 5%\n"))
        #expect(
            settings.matches(of: #/\[(.*)\]/#).map(\.1) == [
                "general", "program mine", "program browser", "when prompt",
            ])
    }
}
