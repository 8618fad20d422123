import Foundation
import TestSupport
import Testing

extension RealServers {
    /// `org.baton.Focus1`, `baton hold` and the examples that use them.
    struct Claims {
        static let examples = Places.repository.appending(path: "Examples").path
        static let canSpeak = Rig.canRunMocks && Places.isInstalled("espeak-ng")

        @Test(arguments: Rig.servers)
        func aClaimCoversWhatStartsAfterItAndIsToldOfChanges(server: String) throws {
            let rig = try Rig(server)
            try rig.configure()
            let ear = try rig.listen()
            let shell = try rig.start("sh")
            shell.type("paplay \(Fixtures.tone(440)) &")
            try ear.waitFor([440: 1])
            let watch = try rig.start("baton", "watch", "--json")
            let prompt = try rig.claim("prompt", "--pid", "\(shell.pid)")
            shell.type("paplay \(Fixtures.tone(880)) &")
            try ear.waitFor([440: 0.2, 880: 1])

            let beeper = try rig.claim("critical", "--duck-to", "50%")
            try ear.waitFor([440: 0.2, 880: 0.5])
            let podcast = try rig.claim("speech")
            beeper.signal(SIGKILL)
            try prompt.waitForStates("active", "ducked", "active")
            prompt.closeInput()
            #expect(try prompt.wait() == 0)
            try podcast.waitForStates("interrupted", "active")
            #expect(podcast.output.contains(#""resume":true"#))
            try ear.waitFor([440: 1, 880: 1])

            try watch.waitForOutput(#""event":"unducked""#)
            let lines = watch.output.split(separator: "\n")
            #expect(lines.allSatisfy { $0.contains(#""event":"#) })
            #expect(lines.contains { $0.contains(#/"event":"ducked","gain":0.5,"kind":"prompt","pid":\d+/#) })
        }

        @Test func badCallsAreRefusedWithTheChoices() throws {
            let rig = try Rig(Rig.servers[0])
            let holder = try rig.claim("prompt", "--name", "a\u{1B}[31m\nb")
            let cases = [
                (["Acquire", "promt", "{}"], "The choices are: media, speech"),
                (["Acquire", "prompt", "{'volume': <1>}"], "The choices are: name, output"),
                (["Acquire", "prompt", "{'duck-to': <2.0>}"], "from 0 to 1"),
                (["Acquire", "prompt", "{'output': <'attic'>}"], "The choices are: speaker"),
                (["Acquire", "prompt", "{'pids': <'1'>}"], "an array of process ids"),
                (["Acquire", "prompt", "{'pids': <[uint32 4194305]>}"], "There is no process"),
                (["Release", "1"], "belongs to another connection"), (["Release", "99"], "There is no claim 99"),
            ]
            for (call, advice) in cases {
                let reply =
                    try call.count == 3 ? rig.callFocus(call[0], call[1], call[2]) : rig.callFocus(call[0], call[1])
                #expect(reply.status == 1 && reply.errors.contains(advice), "\(call): \(reply.errors)")
            }
            let list = try rig.callFocus("List").output
            #expect(list.contains("'kind': <'prompt'>") && list.contains("'pid': <uint32 \(holder.pid)>"))
            for command in ["status", "programs"] { #expect(try !rig.run("baton", command).contains("\u{1B}")) }
        }

        @Test(.enabled(if: getuid() == 0, "Only root can start another user's process"))
        func aClaimCannotNameAnotherUsersProcess() throws {
            let rig = try Rig(Rig.servers[0])
            let other = try rig.start("setpriv", "--reuid=65534", "sh", "-c", "echo ready; exec cat")
            try other.waitForOutput("ready")
            let holder = try rig.start("baton", "hold", "--as", "prompt", "--pid", "\(other.pid)")
            #expect(try holder.wait() == 2 && holder.errors.contains("belongs to another user"))
        }

        @Test(.enabled(if: Rig.canRunMocks, "python3-gi is not installed"))
        func aConnectionsClaimsAreLimitedAndEndWithIt() throws {
            let rig = try Rig(Rig.servers[0])
            try rig.startDaemon()
            let script = """
                from gi.repository import Gio
                names = "org.baton.Daemon1", "/org/baton/Focus1", "org.baton.Focus1"
                focus = Gio.DBusProxy.new_for_bus_sync(Gio.BusType.SESSION, 0, None, *names)
                while True: print(*focus.Acquire("(sa{sv})", "alarm", {}))
                """
            let greedy = try rig.start(Rig.python, "-c", script)
            #expect(try greedy.wait() == 1 && greedy.errors.contains("LimitsExceeded"))
            #expect(greedy.output.hasSuffix("\n64 active\n"))
            try rig.waitForStatus("No program is using sound.")
        }

        @Test func theShippedXMLIsWhatTheDaemonSays() throws {
            let rig = try Rig(Rig.servers[0])
            try rig.startDaemon()
            func members(_ xml: String) -> [Substring] {
                let interface = xml.firstMatch(of: #/(?s)<interface name="org.baton.Focus1">.*?</interface>/#)?.0 ?? ""
                return interface.matches(of: #/<(?:method|signal|arg) [^>]*"/#).map(\.0)
            }
            let shipped = try String(
                contentsOf: Places.repository.appending(path: "Packaging/org.baton.Focus1.xml"), encoding: .utf8)
            let live = try rig.run(
                "gdbus", "introspect", "--xml", "--session", "--dest=org.baton.Daemon1",
                "--object-path=/org/baton/Focus1")
            #expect(members(shipped).count == 13 && members(live) == members(shipped))
        }

        @Test(.enabled(if: canSpeak, "espeak-ng or python3-gi is not installed"), arguments: ["py", "sh"])
        func theAssistantsSpeakOverDuckedMusic(language: String) throws {
            let rig = try Rig(Rig.servers[Rig.servers.count - 1])
            try rig.startDaemon()
            let ear = try rig.listen()
            try rig.startMPV()
            try ear.waitFor([440: 1])
            let assistant = try rig.start(
                "\(Self.examples)/assistant.\(language)", "Turn left at the lights", "and stop")
            // The music alone peaks at 0.05 while it is ducked, and a ducked voice would stay below 0.25.
            try waitUntil("a full voice over ducked music") {
                let heard = try ear.hear(0.2)
                return heard.peak > 0.4 && heard.gain(440) < 0.5
            }
            #expect(try assistant.wait() == 0, "\(assistant.errors)")
            try ear.waitFor([440: 1])
        }

        @Test(.enabled(if: canSpeak, "espeak-ng or python3-gi is not installed"))
        func thePythonAssistantStopsForACall() throws {
            let rig = try Rig(Rig.servers[0])
            try rig.startDaemon()
            let ear = try rig.listen()
            let assistant = try rig.start("\(Self.examples)/assistant.py", String(repeating: "and on ", count: 500))
            try waitUntil("the voice") { try ear.hear(0.1).peak > 0.1 }
            _ = try rig.claim("call")
            #expect(try assistant.wait(within: 20) == 0 && assistant.output.contains("A call"))
            try waitUntil("silence") { try ear.hear(0.5).peak == 0 }
        }

        @Test func theStatusBarFollowsTheSound() throws {
            let rig = try Rig(Rig.servers[0])
            let bar = try rig.start("python3", "\(Self.examples)/status_bar.py")
            try rig.startMPV()
            try bar.waitForOutput("mpv\n")
            let prompt = try rig.claim("prompt", "--name", "Navi\ngation")
            try bar.waitForOutput("mpv (ducked) · Navi gation\n")
            prompt.closeInput()
            try waitUntil("the music alone in: \(bar.output)") { bar.output.hasSuffix("\nmpv\n") }
        }
    }
}
