import Foundation
import TestSupport
import Testing

extension RealServers {
    struct Faults {
        @Test(arguments: Rig.servers)
        func soundContinuesWhenTheDaemonIsKilledAndDuckingReturns(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start("baton", "play", Fixtures.music)
            try ear.waitFor([440: 1])
            let start = ear.time
            try rig.killDaemon()
            let ducker = try rig.hold("--duck")
            try ear.waitFor([440: 0.2])
            // In the recording's own time, which stands still if the machine does.
            let after = ear.samples(from: start)
            #expect(stride(from: 0, to: 2, by: 0.05).contains { after[$0..<$0 + 0.05].gain(440) ≈ (0.2 ± 0.02) })
            ducker.closeInput()
            try ear.waitFor([440: 1])
            expectContinuity(ear.musicPositions(from: start))
        }

        @Test(arguments: Rig.servers)
        func anInterruptionOutlivesTheDaemon(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start("baton", "play", Fixtures.music)
            try ear.waitFor([440: 1])
            let second = try rig.start("baton", "play", Fixtures.longPrompt)
            try ear.waitFor([440: 0, 880: 1])
            try rig.killDaemon()
            try rig.waitForStatus("baton play is playing")
            try rig.waitForStatus("it was interrupted by baton play")
            second.signal(SIGTERM)
            try ear.waitFor([440: 1, 880: 0])
        }

        @Test(arguments: Rig.servers)
        func playCarriesOnAfterTheSoundServerRestarts(server: String) throws {
            let rig = try Rig(server)
            let before = try rig.listen()
            let probe = try rig.probe("category Playback 1")
            let player = try rig.start("baton", "play", "--start", "30", Fixtures.music)
            try before.waitFor([440: 1])
            try rig.restartServer {
                try probe.waitForOutput("MediaServicesWereLost")
                #expect(try probe.ask("activate").contains("No sound server is running"))
                // It must not get ahead of the next recording.
                player.signal(SIGSTOP)
            }
            let after = try rig.listen()
            player.signal(SIGCONT)
            try probe.waitForOutput("MediaServicesWereReset")
            #expect(try probe.ask("activate") == "ok")
            try after.waitFor([440: 1])
            let last = try #require(before.musicPositions().compactMap { $0 }.last)
            let next = try #require(after.musicPositions().compactMap { $0 }.first)
            // What the server had buffered went with it.
            #expect((last - 0.05...last + 0.6).contains(next))
        }

        @Test(arguments: Rig.servers)
        func aStoppedClientHoldsNobodyUpAndCatchesUpLater(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            let music = try rig.start("baton", "play", Fixtures.music)
            try ear.waitFor([440: 1])
            music.signal(SIGSTOP)
            // Far more news than the daemon will queue for it.
            let probe = try rig.probe(
                "category Playback 2", "churn 300", "category Playback 0", "play \(Fixtures.longPrompt)")
            try ear.waitFor([880: 1])
            music.signal(SIGCONT)
            try ear.hear(0.5)
            try ear.waitFor([440: 0, 880: 1])
            try probe.ask("pause")
            try probe.ask("deactivate")
            try ear.waitFor([440: 1, 880: 0])
        }

        @Test(arguments: Rig.servers)
        func anAppWithABlockedMainThreadIsStillDuckedAndInterrupted(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            let probe = try rig.probe("category Playback 0", "play \(Fixtures.music)")
            probe.type("block")
            try probe.waitForOutput("blocked")
            _ = try rig.hold("--duck")
            try ear.waitFor([440: 0.2])
            _ = try rig.hold()
            try ear.waitFor([440: 0])
        }

        @Test func anAppWithNoDaemonJoinsOneThatAppears() throws {
            let rig = try Rig(Rig.servers[0])
            let ear = try rig.listen()
            let path = rig.environment.updateValue("/usr/bin:/bin", forKey: "PATH")
            let probe = try rig.start(Places.products.appending(path: "baton-probe").path)
            #expect(try probe.ask("play \(Fixtures.music)") == "true")
            try ear.waitFor([440: 1])
            #expect(probe.errors.contains("baton is not on PATH"))
            rig.environment["PATH"] = path
            _ = try rig.hold("--duck")
            try ear.waitFor([440: 0.2])
        }

        @Test(arguments: Rig.servers, [true, false])
        func aStaleServerAddressIsNamedAndDisturbsNobody(server: String, hasDaemon: Bool) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            if hasDaemon { try rig.start("baton", "play", Fixtures.music) }
            if hasDaemon { try ear.waitFor([440: 1]) }
            let stale = "PULSE_SERVER=unix:\(Scratch()["gone"].path)"
            for command in [["play", Fixtures.prompt], ["record", "take.wav"]] {
                let program = try rig.start(["env", stale, "baton"] + command)
                #expect(try program.wait(within: 20) == 1)
                #expect(program.errors.contains("unset PULSE_SERVER"))
            }
            // A daemon that inherited the address must not keep others from playing.
            if !hasDaemon { try rig.start("baton", "play", Fixtures.music) }
            try ear.waitFor([440: 1])
            #expect(try !rig.run("baton", "status").contains("interrupted"))
        }

        @Test func aDaemonWithAWrongAddressMakesWay() throws {
            let rig = try Rig(Rig.servers[0])
            let ear = try rig.listen()
            try rig.start("paplay", Fixtures.longPrompt)
            try rig.start("env", "PULSE_SERVER=unix:\(Scratch()["gone"].path)", "baton", "watch")
            try waitUntil("the daemon") { rig.daemon != nil }
            _ = try rig.hold("--duck")
            try ear.waitFor([880: 0.2])
        }

        @Test func aProgramOnAnotherServerPlaysThereAndOneWithAnotherAddressTakesTurns() throws {
            let (rig, other) = (try Rig(Rig.servers[0]), try Rig(Rig.servers[0]))
            let ear = try rig.listen()
            try rig.start("baton", "play", Fixtures.music)
            try ear.waitFor([440: 1])
            _ = try other.plug("elsewhere")
            try other.run("pactl", "set-default-sink", "elsewhere")
            let address = "PULSE_SERVER=" + (try #require(other.environment["PULSE_SERVER"]))
            let stranger = try rig.start("env", address, "baton", "play", Fixtures.longPrompt)
            try other.listen(to: "elsewhere").waitFor([880: 1])
            #expect(stranger.errors.contains("the daemon does not use the same sound server"))
            try ear.waitFor([440: 1, 880: 0])

            try rig.start("env", "-u", "PULSE_SERVER", "baton", "play", "--duck", Fixtures.otherPrompt)
            try ear.waitFor([440: 0.2, 660: 1])
        }

        @Test func theSilentSwitchOutlastsTheDaemon() throws {
            let rig = try Rig(Rig.servers[0])
            let ear = try rig.listen()
            try rig.run("baton", "silent", "on")
            try rig.killDaemon()
            try rig.start("baton", "play", "--mix", Fixtures.music)
            try rig.start("baton", "play", "--category", "ambient", Fixtures.longPrompt)
            try rig.waitForStatus("is playing, but muted by the silent switch.  [S2]")
            try ear.waitFor([440: 1, 880: 0])
            try rig.run("baton", "silent", "off")
            try ear.waitFor([440: 1, 880: 1])
        }

        @Test func badMessagesGetErrorsAndChangeNothing() throws {
            let rig = try Rig(Rig.servers[0])
            _ = try rig.hold("--duck")
            let before = try rig.run("baton", "status", "--json")
            let calls: [(String, String, String)] = [
                ("Register", "string:{", "InvalidArgs"), ("Register", "int32:1", "InvalidArgs"),
                ("Register", "string:" + String(repeating: "[", count: 60_000), "InvalidArgs"),
                ("Register", "string:" + String(repeating: "x", count: 100_000), "LimitsExceeded"),
                (
                    "Register",
                    #"string:{"name":"x","role":"call","hasBackgroundAudio":true,"userAllowsRecording":true}"#,
                    "InvalidArgs"
                ),
                ("Request", #"string:{"activate":{}}"#, "AccessDenied"),
                ("Request", #"string:{"explode":{}}"#, "InvalidArgs"),
                ("SetSilent", "string:yes", "InvalidArgs"), ("Quit", "int32:1", "UnknownMethod"),
            ]
            for (method, argument, error) in calls {
                #expect(
                    try rig.callDaemon("org.baton.Daemon1." + method, argument).errors.contains(error),
                    "\(method) \(argument.prefix(20))")
            }
            #expect(try rig.run("baton", "status", "--json") == before)
            #expect(
                try rig.callDaemon("org.freedesktop.DBus.Introspectable.Introspect").output.contains(
                    #"<method name="Request">"#))
        }

        @Test(arguments: ["{\"version\":1,\"str", #"{"version":99,"streams":[],"pausedPlayers":[]}"#])
        func aDamagedJournalIsReportedAndKept(content: String) throws {
            let rig = try Rig(Rig.servers[0])
            try Data(content.utf8).write(to: rig.stateFile("volumes.json"))
            #expect(try rig.run("baton", "status").contains("The volume journal is damaged"))
            #expect(try Data(contentsOf: rig.stateFile("volumes.json.damaged")) == Data(content.utf8))
        }

        @Test func watchAndStatusKeepNamesAsText() throws {
            let rig = try Rig(Rig.servers[0])
            let watch = try rig.start("baton", "watch", "--json")
            try waitUntil("the watcher") {
                try rig.run("baton", "run", "true")
                return !watch.output.isEmpty
            }
            try rig.start("paplay", "--client-name=evil\u{1B}[2J", Fixtures.longPrompt)
            _ = try rig.hold("--duck")
            try rig.waitForStatus(#"evil\u{1B}[2J is playing at 0.2"#)
            try watch.waitForOutput("is ducked by")
            let lines = try watch.output.split(separator: "\n").map {
                try JSONSerialization.jsonObject(with: Data($0.utf8)) as? [String: Any]
            }
            #expect(lines.contains { $0?["subject"] as? String == "evil\u{1B}[2J" && $0?["rule"] as? String == "S11" })

            let status =
                try JSONSerialization.jsonObject(with: Data(rig.run("baton", "status", "--json").utf8))
                as? [String: Any]
            let ducked = (status?["sessions"] as? [[String: Any]])?.first { $0["role"] as? String == "stream" }
            #expect((ducked?["state"] as? String, ducked?["gain"] as? Double) == ("playing", 0.2))
        }
    }
}
