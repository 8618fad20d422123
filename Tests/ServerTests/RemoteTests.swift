import Foundation
import TestSupport
import Testing

extension RealServers {
    struct Remote {
        let scratch = Scratch()

        @Test(arguments: Rig.servers)
        func playerctlShowsAndOperatesBaton(server: String) throws {
            let cover = scratch["cover.png"]
            try Program.check([
                "ffmpeg", "-v", "error", "-f", "lavfi", "-i", "color=red:s=8x8", "-frames", "1", cover.path,
            ])
            try Program.check([
                "ffmpeg", "-v", "error", "-i", Fixtures.music, "-i", cover.path, "-map", "0", "-map", "1", "-c", "copy",
                "-metadata", "title=Sweep", "-metadata", "artist=Öz", scratch["song.mp3"].path,
            ])
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start("baton", "play", scratch["song.mp3"].path, Fixtures.longPrompt)
            try ear.waitFor([440: 1])
            let shown = try rig.run(
                "playerctl", "metadata", "--format", "{{status}}|{{title}}|{{artist}}|{{mpris:length}}|{{mpris:artUrl}}"
            )
            .trimmingCharacters(in: .newlines).components(separatedBy: "|")
            #expect(shown.prefix(3) == ["Playing", "Sweep", "Öz"])
            #expect((Double(shown[3]) ?? 0) ≈ (120e6 ± 0.05e6))
            #expect(try Data(contentsOf: #require(URL(string: shown[4]))) == Data(contentsOf: cover))

            for (command, gains) in [("pause", [440.0: Float(0)]), ("play", [440: 1]), ("next", [440: 0, 880: 1])] {
                try rig.run("playerctl", command)
                try ear.waitFor(gains)
            }
            // Later in a track, "previous" goes to its start.
            try rig.run("playerctl", "pause")
            try rig.run("playerctl", "position", "0")
            try rig.run("playerctl", "previous")
            try rig.run("playerctl", "play")
            try ear.waitFor([440: 1, 880: 0])
            try rig.run("playerctl", "position", "60")
            try waitUntil("the sound of the 60th second") {
                ear.musicPositions(from: ear.time - 0.5).filter { (60..<80).contains($0 ?? 0) }.count > 5
            }
            #expect(
                (60..<85).contains(Double(try rig.run("playerctl", "position").trimmingCharacters(in: .newlines)) ?? 0))
        }

        @Test(arguments: Rig.servers.prefix(1))
        func changesAndSeeksAreSignalled(server: String) throws {
            let rig = try Rig(server)
            let monitor = try rig.start("dbus-monitor", "--session", "type='signal',path='/org/mpris/MediaPlayer2'")
            try monitor.waitForOutput("NameLost")
            try rig.start("baton", "play", Fixtures.music)
            try waitUntil("its player") { (try? rig.run("playerctl", "status")) == "Playing\n" }
            try rig.run("playerctl", "pause")
            try monitor.waitForOutput(#"string "Paused""#)
            try rig.run("playerctl", "position", "42")
            try monitor.waitForOutput("member=Seeked\n   int64 42000000")
        }

        @Test(arguments: Rig.servers)
        func batonsOwnPlayerIsNotAnotherProgram(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            let probe = try rig.probe("category Playback 0", "listen", "play \(Fixtures.music)")
            try waitUntil("its player") { (try? rig.run("playerctl", "status")) == "Playing\n" }
            try ear.waitFor([440: 1])
            #expect(try probe.ask("others") == "false false")
            #expect(!probe.output.contains("Interruption"))
        }

        @Test(arguments: Rig.servers)
        func remoteReachesWhoeverPlayedLast(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            #expect(try rig.start("baton", "remote", "pause").wait() == 1)
            for hertz in [880.0, 440] {
                if hertz == 880 { try rig.start("baton", "play", Fixtures.longPrompt) } else { try rig.startMPV() }
                try ear.waitFor([hertz: 1, 1320 - hertz: 0])
                try rig.run("baton", "remote", "toggle")
                try ear.waitFor([440: 0, 880: 0])
                try rig.run("baton", "remote", "play")
                try ear.waitFor([hertz: 1, 1320 - hertz: 0])
            }
        }

        @Test(arguments: Rig.servers)
        func theSystemPlayerOutlivesItsCaller(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try FileManager.default.copyItem(atPath: Fixtures.music, toPath: scratch["a.mp3"].path)
            try FileManager.default.copyItem(atPath: Fixtures.longPrompt, toPath: scratch["b.wav"].path)
            try rig.run("baton", "library", "scan", scratch.url.path)
            let caller = try rig.probe("music")
            try ear.waitFor([440: 1])
            caller.signal(SIGKILL)
            try caller.wait()
            try rig.run("baton", "remote", "next")
            try ear.waitFor([440: 0, 880: 1])
            #expect(try rig.run("playerctl", "metadata", "title") == "b\n")
        }

        @Test(.enabled(if: Rig.examples != nil, "scripts/test builds the example package"), arguments: Rig.servers)
        func theExampleMusicPlayerAnswersTheDesktop(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start(#require(Rig.examples) + "/PlayMusic", Fixtures.music, Fixtures.longPrompt)
            try ear.waitFor([440: 1])
            try rig.run("playerctl", "next")
            try ear.waitFor([440: 0, 880: 1])
            try rig.run("playerctl", "play-pause")
            try ear.waitFor([880: 0])
        }
    }
}
