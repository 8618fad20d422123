import Foundation
import TestSupport
import Testing

extension RealServers {
    struct OtherPrograms {
        @Test(arguments: Rig.servers)
        func runDucksAndPausesAMediaPlayer(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.startMPV()
            try ear.waitFor([440: 1])

            let start = ear.time
            let ducker = try rig.hold("--duck")
            try ear.waitFor([440: 0.2])
            let descent = ear.samples(from: start)
            let gains = stride(from: 0, to: descent.duration, by: 0.01).map { descent[$0..<$0 + 0.01].gain(440) }
            #expect(gains.contains { $0 ≈ (0.6 ± 0.3) }, "It is a ramp")
            try rig.waitForStatus("mpv is playing at 0.2 of its level: it is ducked by baton run sh.  [S11]")
            ducker.closeInput()
            try ear.waitFor([440: 1])

            let interrupter = try rig.hold()
            try ear.waitFor([440: 0])
            try waitUntil("mpv to pause") { rig.mpvStatus == "Paused" }
            try rig.waitForStatus("mpv is paused: it was interrupted by baton run sh.  [S10]")
            interrupter.closeInput()
            try ear.waitFor([440: 1])
        }

        @Test(arguments: Rig.servers)
        func aPlayerThatTheUserHasOperatedStaysAsItIs(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.startMPV()
            try ear.waitFor([440: 1])
            let interrupter = try rig.hold()
            try waitUntil("mpv to pause") { rig.mpvStatus == "Paused" }
            try rig.run("playerctl", "--player=mpv", "play")
            try rig.waitForStatus("baton run sh is paused: it was interrupted by mpv")
            try rig.run("playerctl", "--player=mpv", "pause")
            try rig.waitForStatus("mpv is not playing")
            interrupter.closeInput()
            try interrupter.wait()
            try ear.waitFor([440: 0])
            #expect(try ear.hear(0.5).peak == 0)
        }

        @Test(arguments: Rig.servers)
        func aMediaPlayerInterruptsBatonForGood(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start("baton", "play", Fixtures.longPrompt)
            try ear.waitFor([880: 1])
            let mpv = try rig.startMPV()
            try ear.waitFor([440: 1, 880: 0])
            mpv.signal(SIGTERM)
            try rig.waitForStatus("the interruption ended, without shouldResume")
            try ear.waitFor([440: 0, 880: 0])
        }

        @Test(arguments: Rig.servers)
        func aPhoneStreamInterruptsAndItsEndResumes(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start("baton", "play", Fixtures.music)
            try ear.waitFor([440: 1])
            let call = try rig.start("paplay", "--property=media.role=phone", Fixtures.longPrompt)
            try ear.waitFor([440: 0, 880: 1])
            try rig.start("baton", "play", "--duck", Fixtures.otherPrompt)
            try ear.waitFor([660: 1, 880: 1])
            call.signal(SIGTERM)
            try ear.waitFor([440: 0.2, 660: 1, 880: 0])
        }

        @Test(arguments: Rig.servers)
        func plainStreamsPlayOnExceptDuringACallAndEventsAreLeftAlone(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            let probe = try rig.probe("category Ambient 0", "activate")
            try rig.start("paplay", Fixtures.longPrompt)
            try ear.waitFor([880: 1])
            try rig.halveTheOnlyStream()
            try rig.start("paplay", "--property=media.role=event", Fixtures.otherPrompt)
            try probe.waitForAnswer(to: "others", toBe: "true false")
            _ = try rig.hold()
            try probe.waitForOutput("SilenceSecondaryAudioHintType=1")
            try ear.waitFor([880: 0.5, 660: 1])
            let call = try rig.hold("--call")
            try ear.waitFor([880: 0.1, 660: 1])
            call.closeInput()
            try ear.waitFor([880: 0.5, 660: 1])
        }

        @Test(arguments: Rig.servers)
        func aLoopbackIsNotDuckedOnTopOfWhatItCarries(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.run("pactl", "load-module", "module-remap-sink", "sink_name=effect", "master=speaker")
            try waitUntil("the filter") { try rig.run("pactl", "list", "short", "sinks").contains("effect") }
            try rig.start("paplay", "--device=effect", Fixtures.longPrompt)
            try ear.waitFor([880: 1])
            _ = try rig.hold("--duck")
            try ear.waitFor([880: 0.2])
        }

        @Test(arguments: Rig.servers)
        func aPlayerPausedByAKilledDaemonIsStillResumed(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.startMPV()
            try ear.waitFor([440: 1])
            let interrupter = try rig.hold()
            try waitUntil("mpv to pause") { rig.mpvStatus == "Paused" }
            try rig.killDaemon()
            try rig.waitForStatus("mpv is paused: it was interrupted by baton run")
            interrupter.closeInput()
            try ear.waitFor([440: 1])
        }

        @Test(arguments: Rig.servers)
        func overlappingPromptsGiveTheMusicBack(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.startMPV()
            for (options, gain) in [([], 0), (["--duck"], 0.2)] as [([String], Float)] {
                try ear.waitFor([440: 1])
                let first = try rig.start(["baton", "run"] + options + ["--", "paplay", Fixtures.longPrompt])
                try ear.waitFor([440: gain, 880: 1])
                let second = try rig.start(["baton", "run"] + options + ["--", "paplay", Fixtures.otherPrompt])
                try ear.waitFor([440: gain, 660: 1, 880: 1])
                first.signal(SIGTERM)
                try ear.waitFor([440: gain, 660: 1, 880: 0])
                second.signal(SIGTERM)
            }
            try ear.waitFor([440: 1, 660: 0])
        }

        @Test(arguments: Rig.servers)
        func runLeavesItsOwnDescendantsAlone(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start("baton", "play", Fixtures.otherPrompt)
            try ear.waitFor([660: 1])
            let runner = try rig.start(["baton", "run", "--duck", "--"] + Rig.mpv(Fixtures.music))
            try ear.waitFor([440: 1, 660: 0.2])
            runner.signal(SIGTERM)
            try ear.waitFor([440: 0, 660: 1])

            try rig.start(
                "baton", "run", "--duck", "--", "sh", "-c", "(timeout 40 baton play '\(Fixtures.longPrompt)' &); cat")
            try ear.waitFor([880: 1, 660: 0.2])
        }

        @Test(arguments: Rig.servers)
        func withAllProgramsOtherProgramsInterruptOneAnother(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.run("baton", "status")
            let daemon = try rig.start("baton", "daemon", "--all-programs")
            try waitUntil("the daemon to take over") { rig.daemon == daemon.pid }
            try rig.startMPV()
            try ear.waitFor([440: 1])
            let call = try rig.start("paplay", "--property=media.role=phone", Fixtures.longPrompt)
            try ear.waitFor([440: 0, 880: 1])
            call.signal(SIGTERM)
            try ear.waitFor([440: 1, 880: 0])
            #expect(try rig.start("baton", "daemon").wait() == 1)

            _ = try rig.hold("--duck")
            try ear.waitFor([440: 0.2])
            daemon.signal(SIGTERM)
            #expect(try daemon.wait() == 0)
        }

        @Test(.enabled(if: Places.isInstalled("spd-say"), "speech-dispatcher is not installed"), arguments: Rig.servers)
        func aScreenReadersVoiceIsNeverDucked(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.startSpeechDispatcher()
            func peak(_ prefix: [String]) throws -> Float {
                let start = ear.time
                #expect(try rig.start(prefix + ["spd-say", "--wait", "hello hello hello"]).wait() == 0)
                try waitUntil("the speech to end") { try ear.hear(0.3).peak == 0 }
                return ear.samples(from: start).peak
            }
            let plain = try peak([])
            #expect(plain > 0.1)
            _ = try rig.hold("--duck")
            #expect(try peak(["baton", "run", "--duck", "--"]) / plain ≈ (1 ± 0.2))
        }

        static let sandbox = ["unshare", "--map-current-user", "--pid", "--fork", "--kill-child"]

        @Test(
            .enabled(if: (try? Program.check(sandbox + ["true"])) != nil, "This system allows no PID namespaces"),
            arguments: Rig.servers)
        func runKnowsItsCommandInAPIDNamespaceFromAnotherSandbox(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start(Self.sandbox + ["paplay", "--client-name=Outsider", Fixtures.otherPrompt])
            try ear.waitFor([660: 1])
            try rig.start(
                ["baton", "run", "--duck", "--", "setpriv", "--pdeathsig", "KILL"] + Self.sandbox + [
                    "paplay", Fixtures.longPrompt,
                ])
            try ear.waitFor([660: 0.2, 880: 1])
            try rig.killDaemon()
            try rig.waitForStatus("paplay, started by baton run")
            try ear.waitFor([660: 0.2, 880: 1])
        }

        func startMockPlayer(_ status: String, canPause: Bool, on rig: Rig) throws -> Program {
            let script = Places.repository.appending(path: "Tests/Rigs/mock_player.py").path
            return try rig.start(Rig.python, script, status, "\(canPause)", "paplay", Fixtures.otherPrompt)
        }

        @Test(.enabled(if: Rig.canRunMocks, "python3-gi is not installed"), arguments: Rig.servers, [false, true])
        func aPlayerThatCannotOrWillNotPauseIsDuckedInstead(server: String, claimsItCan: Bool) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            let radio = try startMockPlayer("Playing", canPause: claimsItCan, on: rig)
            try ear.waitFor([660: 1])
            let music = try rig.start("baton", "play", Fixtures.music)
            try ear.waitFor([660: 0.2, 440: 1])
            try rig.waitForStatus("mock is playing at 0.2 of its level: it is ducked by baton play.  [L6]")
            #expect(radio.output == (claimsItCan ? "Pause\n" : ""))

            // It does not keep the music from resuming either.
            let call = try rig.hold("--call")
            try ear.waitFor([660: 0.2, 440: 0])
            call.closeInput()
            try ear.waitFor([660: 0.2, 440: 1])
            music.signal(SIGTERM)
            try ear.waitFor([660: 1, 440: 0])
        }

        @Test(.enabled(if: Rig.canRunMocks, "python3-gi is not installed"), arguments: Rig.servers)
        func aPausedBrowsersOtherTabsAreDucked(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            let browser = try startMockPlayer("Paused", canPause: true, on: rig)
            for option in ["--duck", "--call"] {
                try ear.waitFor([660: 1])
                let holder = try rig.hold(option)
                try ear.waitFor([660: 0.2])
                holder.closeInput()
            }
            try ear.waitFor([660: 1])
            #expect(browser.output.isEmpty)
        }

        @Test func runPassesEverythingThrough() throws {
            let rig = try Rig(Rig.servers[0])
            let echo = try rig.start(
                "baton", "run", "sh", "-c", #"read line; echo "$line $1"; echo oops >&2; exit 7"#, "-", "$(date); *")
            echo.type("hello")
            #expect(try echo.wait() == 7)
            #expect((echo.output, echo.errors) == ("hello $(date); *\n", "oops\n"))

            let trapper = try rig.start(
                "baton", "run", "--", "bash", "-c", "trap 'exit 9' USR1; echo ready; while :; do read -t 0.05; done")
            try trapper.waitForOutput("ready")
            trapper.signal(SIGUSR1)
            #expect(try trapper.wait() == 9)
            #expect(try rig.start("baton", "run", "--", "sh", "-c", "kill -TERM $$").wait() == -SIGTERM)
            #expect(try rig.start("baton", "run", "--", "no-such-program").wait() == 127)
            #expect(try rig.start("baton", "run", "--", Fixtures.prompt).wait() == 126)
        }
    }
}
