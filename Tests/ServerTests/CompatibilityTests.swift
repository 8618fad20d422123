import Foundation
import TestSupport
import Testing

extension RealServers {
    /// Programs of one release with the daemon of another.
    struct Compatibility {
        /// An earlier `baton`, which `scripts/test-compatibility` builds.
        static let oldBaton = ProcessInfo.processInfo.environment["BATON_TEST_OLD_BATON"]

        func startPeer(_ side: String, as client: String, on rig: Rig) throws -> Program {
            let script = Places.repository.appending(path: "Tests/Rigs/recorded_peer.py").path
            return try rig.start(
                Rig.python, script, side, RecordedMessage.folder.appending(path: "750f12c-session.txt").path, client)
        }

        /// The path to every value.
        func fields(of value: Any, at path: String = "") -> Set<String> {
            if let list = value as? [Any] { return list.reduce([]) { $0.union(fields(of: $1, at: path)) } }
            guard let object = value as? [String: Any] else { return [path] }
            return object.reduce([]) { $0.union(fields(of: $1.value, at: path + "." + $1.key)) }
        }

        @Test(.enabled(if: Rig.canRunMocks), arguments: Rig.servers.prefix(1))
        func aRecordedClientDucksThroughTheNewDaemonAndFindsEveryField(server: String) throws {
            let rig = try Rig(server)
            let ear = try rig.listen()
            try rig.start("baton", "play", Fixtures.music)
            try ear.waitFor([440: 1])
            let client = try startPeer("client", as: "prompt", on: rig)
            try ear.waitFor([440: 0.2])
            try client.waitForOutput("activated")
            let recorded = try RecordedMessage.all(in: "750f12c-session.txt").filter {
                $0.client == "prompt" && $0.kind == "Update"
            }
            let (old, new) = (recorded.prefix(3).map(\.json), client.output.split(separator: "\n").map(String.init))
            func allFields(_ lines: [String]) throws -> Set<String> {
                fields(
                    of: try lines.filter { $0.hasPrefix("{") }.map {
                        try JSONSerialization.jsonObject(with: Data($0.utf8))
                    })
            }
            #expect(try allFields(old).subtracting(allFields(new)) == [])
        }

        @Test(.enabled(if: Rig.canRunMocks), arguments: Rig.servers.prefix(1))
        func theNewClientObeysARecordedDaemonAndReportsWhatItCannotRead(server: String) throws {
            let rig = try Rig(server)
            let (ear, daemon) = (try rig.listen(), try startPeer("daemon", as: "music", on: rig))
            try daemon.waitForOutput("ready")
            let probe = try rig.probe("category Playback 0", "play \(Fixtures.music)")
            try ear.waitFor([440: 1])
            try daemon.waitForOutput(#"Request {"setPlaying": {"isPlaying": true}}"#)
            daemon.type("ducked")
            try ear.waitFor([440: 0.2])
            daemon.type(#"{"decisions":[{"session":1,"rule":"S9","action":{"interrupted":{}}}]}"#)
            try waitUntil("a warning") { probe.errors.contains("“decisions.0.action.interrupted.reason” is missing") }
            daemon.type("interrupted")
            try ear.waitFor([440: 0])
        }

        @Test(.enabled(if: oldBaton != nil, "No earlier release is built"), arguments: Rig.servers, [true, false])
        func anEarlierReleaseTakesTurnsWithThisOne(server: String, daemonIsOld: Bool) throws {
            let (rig, old) = (try Rig(server), try #require(Self.oldBaton))
            let (ear, client) = (try rig.listen(), daemonIsOld ? "baton" : old)
            try rig.start(daemonIsOld ? old : "baton", "daemon")
            try waitUntil("the daemon") { rig.daemon != nil }
            let player = try rig.start(client, "play", Fixtures.music)
            for (options, gain) in [(["--duck"], Float(0.2)), ([], 0)] {
                try ear.waitFor([440: 1])
                let holder = try rig.start([client, "run"] + options + ["--", "cat"])
                try ear.waitFor([440: gain])
                holder.closeInput()
            }
            try ear.waitFor([440: 1])
            try rig.run(client, "remote", "pause")
            try ear.waitFor([440: 0])
            #expect(try rig.run(client, "status").contains("baton play") && player.errors.isEmpty)
        }
    }
}
