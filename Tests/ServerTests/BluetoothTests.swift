import Foundation
import TestSupport
import Testing

/// PipeWire 1.4's Bluetooth plugin and WirePlumber's scripts, over a mock of BlueZ.
private struct Headset {
    static let card = "bluez_card.AA_BB_CC_DD_EE_FF"
    static let sink = "bluez_output.AA_BB_CC_DD_EE_FF.1"
    static let source = "bluez_input.AA:BB:CC:DD:EE:FF"

    let rig: Rig

    /// It is connected, and is the default output.
    init(_ kind: String = "plain") throws {
        rig = try Rig("pipewire-1", headset: kind)
        try connect()
        try waitForProfile(kind == "plain" ? "a2dp-sink" : "a2dp-duplex")
        try waitUntil("every profile") {
            try kind != "plain" || rig.run("pactl", "list", "cards").contains("head-unit")
        }
        try waitUntil("the default") {
            _ = try? rig.run("pactl", "set-default-sink", Self.sink)
            return try rig.run("pactl", "get-default-sink").contains(Self.sink)
        }
    }

    func connect() throws {
        kill(try #require(rig.environment["HEADSET_PID"].flatMap { pid_t($0) }), SIGUSR1)
        try waitUntil("the headset's music profile") { try rig.run("pactl", "list", "cards").contains("a2dp-") }
    }

    func disconnect() throws {
        kill(try #require(rig.environment["HEADSET_PID"].flatMap { pid_t($0) }), SIGUSR2)
        try waitUntil("the headset to go") { try rig.run("pactl", "list", "short", "cards").isEmpty }
    }

    func waitForProfile(_ name: String) throws {
        try waitUntil("the profile \(name). \(rig.description)") {
            try rig.run("pactl", "list", "cards").contains("Active Profile: \(name)\n")
                && rig.run("pactl", "list", "short", "sinks").contains(Self.sink)
        }
    }

    /// Waits until Baton has finished with the card, and WirePlumber has saved it as being for music.
    func waitUntilRestored() throws {
        let saved = try rig.stateFile("../wireplumber/default-profile")
        try waitUntil("the journal to empty") { try access(rig.stateFile("profiles.json").path, F_OK) != 0 }
        try waitUntil(
            "a saved profile in: \((try? String(contentsOf: saved, encoding: .utf8)) ?? "")\(rig.description)"
        ) {
            (try? String(contentsOf: saved, encoding: .utf8))?.contains("=a2dp-sink") == true
        }
        try waitForProfile("a2dp-sink")
    }

    func waitUntilHeard() throws {
        try waitUntil("music on the headset. \(rig.description)") {
            // A recording of the sink ends when the sink is made afresh.
            guard let ear = try? rig.listen(to: Self.sink) else { return false }
            defer { ear.stop() }
            return (try? ear.hear(0.2))?.peak ?? 0 > 0.1
        }
    }
}

extension RealServers {
    @Suite(.enabled(if: Rig.servers.contains("pipewire-1") && Rig.canRunMocks, "It needs PipeWire 1.4 and python3-gi"))
    struct Bluetooth {
        @Test func aCallChangesTheRouteOnceEachWayAndADisconnectPauses() throws {
            let headset = try Headset()
            let rig = headset.rig
            let (speaker, probe) = (try rig.listen(), try rig.probe("category Ambient 0"))
            try rig.start("baton", "play", Fixtures.music)
            try headset.waitUntilHeard()
            let call = try rig.hold("--call")
            try headset.waitForProfile("headset-head-unit")
            try speaker.hear(1)
            call.closeInput()
            try headset.waitUntilRestored()
            try headset.waitUntilHeard()
            #expect(
                probe.output.split(separator: "\n").filter { $0.hasPrefix("RouteChange") }.suffix(3).map {
                    $0.split(separator: " ").last
                } == [">BluetoothA2DPOutput", "BluetoothHFP>BluetoothHFP", ">BluetoothA2DPOutput"])

            try headset.disconnect()
            try rig.waitForStatus("Output: Speaker")
            try speaker.hear(0.5)
            #expect(speaker.samples(from: 0).peak == 0)
        }

        @Test func aSlowChangeOfProfileIsNoUnplug() throws {
            let headset = try Headset()
            let rig = headset.rig
            let speaker = try rig.listen()
            try rig.start("baton", "play", Fixtures.music)
            try headset.waitUntilHeard()
            try rig.run("pactl", "set-card-profile", Headset.card, "off")
            try speaker.hear(0.7)
            try rig.run("pactl", "set-card-profile", Headset.card, "a2dp-sink")
            try headset.waitUntilHeard()
            #expect(speaker.samples(from: 0).peak == 0)
        }

        @Test(arguments: [false, true])
        func aHeadsetThatLeavesDuringACallComesBackForMusic(daemonIsKilled: Bool) throws {
            let headset = try Headset()
            let call = try headset.rig.hold("--call")
            try headset.waitForProfile("headset-head-unit")
            try headset.disconnect()
            call.closeInput()
            try call.wait()
            if daemonIsKilled { try headset.rig.killDaemon() }
            try headset.connect()
            if daemonIsKilled { try headset.rig.run("baton", "status") }
            try headset.waitUntilRestored()
        }

        @Test(arguments: [SIGTERM, SIGKILL], [false, true])
        func aDaemonThatStopsDuringACallLeavesNoHeadsetInHandsFree(signal: Int32, callSurvives: Bool) throws {
            let headset = try Headset()
            let rig = headset.rig
            let call = try rig.hold("--call")
            try headset.waitForProfile("headset-head-unit")
            if !callSurvives { call.signal(SIGSTOP) }
            try rig.killDaemon(with: signal)
            if callSurvives {
                try rig.waitForStatus("is in a call")
                try headset.waitForProfile("headset-head-unit")
                call.closeInput()
            } else {
                if signal == SIGTERM { try headset.waitForProfile("a2dp-sink") }
                call.signal(SIGKILL)
                try rig.run("baton", "status")
            }
            try headset.waitUntilRestored()
        }

        @Test func aCardWithAnUnfamiliarProfileIsAPort() throws {
            let headset = try Headset("duplex")
            try headset.rig.start("baton", "play", Fixtures.music)
            try headset.waitUntilHeard()
            try headset.rig.waitForStatus("Output: Headset (bluetoothA2DP")
        }

        @Test(arguments: [false, true])
        func recordUsesAHeadsetThatIsTheDefaultOrTheOnlyMicrophone(isOnly: Bool) throws {
            let headset = try Headset()
            let (rig, file) = (headset.rig, Scratch()["take.wav"])
            try waitUntil("the headset's source") {
                try rig.run("pactl", "list", "short", "sources").contains(Headset.source)
            }
            if isOnly { try rig.run("pactl", "unload-module", "module-remap-source") }
            let source = isOnly ? "speaker.monitor" : Headset.source
            try rig.run("pactl", "set-default-source", source)
            try waitUntil("the default") { try rig.run("pactl", "get-default-source").contains(source) }
            try rig.run("baton", "record", "--duration", "2s", file.path)
            let sound = try Samples(file: file, isMono: true)
            #expect(stride(from: 0, to: 2, by: 0.02).contains { sound[$0..<$0 + 0.02].gain(500) > 0.5 })
            try headset.waitUntilRestored()
        }
    }
}
