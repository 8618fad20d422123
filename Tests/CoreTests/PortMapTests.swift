import BatonDaemon
import BatonLinux
import BatonPolicy
import Testing

/// Devices as the two servers name them, written out from their ALSA and BlueZ naming rules.
private enum Described {
    static func device(
        _ name: String, _ properties: [String: String], port: (name: String, kind: ServerFacts.Port.Kind)? = nil,
        card: UInt32? = 0
    ) -> ServerFacts.Device {
        var device = ServerFacts.Device(name: name)
        (device.properties, device.card) = (properties, card)
        device.index = UInt32(truncatingIfNeeded: name.hashValue)
        device.activePort = port.map {
            var port = ServerFacts.Port(name: $0.name)
            (port.kind, port.description) = ($0.kind, $0.name)
            return port
        }
        return device
    }

    static let pci = ["device.bus": "pci", "device.form_factor": "internal"]

    static func laptop(jack: Bool) -> ServerFacts {
        var facts = ServerFacts()
        let (sink, source) = ("alsa_output.pci-0000_00_1f.3.analog-stereo", "alsa_input.pci-0000_00_1f.3.analog-stereo")
        var monitor = device(sink + ".monitor", pci)
        monitor.isMonitor = true
        facts.sinks = [
            device(
                "alsa_output.pci-0000_01_00.1.hdmi-stereo", ["device.bus": "pci"], port: ("hdmi-output-0", .hdmi),
                card: 1),
            device(
                sink, pci, port: jack ? ("analog-output-headphones", .headphones) : ("analog-output-speaker", .speaker)),
        ]
        facts.sources = [
            monitor,
            device(
                source, pci,
                port: jack ? ("analog-input-headset-mic", .headset) : ("analog-input-internal-mic", .microphone)),
        ]
        (facts.defaultSink, facts.defaultSource) = (sink, source)
        return facts
    }

    /// The laptop with a Bluetooth headset in one of its profiles, or between two.
    static func bluetooth(pipeWire: Bool, handsFree: Bool, hasSink: Bool = true) -> ServerFacts {
        var facts = laptop(jack: false)
        var card = ServerFacts.Card(name: "bluez_card.00_1B_66_AA_BB_CC")
        card.index = 7
        card.properties = ["device.bus": "bluetooth", "device.form_factor": "headset", "device.description": "Headset"]
        let names =
            pipeWire
            ? ["a2dp-sink-aac", "a2dp-sink-sbc", "headset-head-unit-msbc", "off"]
            : ["a2dp_sink", "handsfree_head_unit", "off"]
        card.profiles = names.map { .init(name: $0, hasSink: $0 != "off", hasSource: $0.contains("head")) }
        card.activeProfile = card.profiles[handsFree ? card.profiles.count - 2 : 0]
        facts.cards = [card]
        guard hasSink else { return facts }
        facts.sinks.append(
            device(
                pipeWire
                    ? "bluez_output.00_1B_66_AA_BB_CC.1" : "bluez_sink.00_1B_66_AA_BB_CC." + card.activeProfile.name,
                card.properties, card: 7))
        facts.sinks[2].index = handsFree ? 71 : 70
        if handsFree { facts.sources.append(device("bluez_input.00_1B_66_AA_BB_CC.0", card.properties, card: 7)) }
        return facts
    }

    /// The laptop with a Bluetooth card that has these profiles, of which the first is active.
    static func bluetooth(_ profiles: ServerFacts.Profile...) -> ServerFacts {
        var facts = bluetooth(pipeWire: true, handsFree: profiles[0].hasSource)
        (facts.cards[0].profiles, facts.cards[0].activeProfile) = (profiles, profiles[0])
        if !profiles[0].hasSink { facts.sinks.removeLast() }
        return facts
    }

    /// A laptop that has a profile for its speaker and another for its headphones, and a monitor that stays.
    static func profileLaptop(sink: String?, isPluggedIn: Bool) -> ServerFacts {
        var facts = laptop(jack: false)
        var card = ServerFacts.Card(name: "alsa_card.sof")
        card.jacks = ["[Out] Headphones": isPluggedIn, "[Out] Speaker": !isPluggedIn]
        facts.cards = [card]
        facts.sinks.removeLast()
        if let sink {
            facts.sinks.append(device("alsa_output.sof.HiFi__\(sink)__sink", pci, port: ("[Out] \(sink)", .unknown)))
        }
        facts.defaultSink = facts.sinks.last?.name
        return facts
    }
}

/// A Linux policy with one app, that is shown one state of the server after another.
private struct Desk {
    static let app = SessionID(rawValue: 1)
    var policy: Policy

    var tracker = PortTracker()
    var switcher = HandsFreeSwitch()
    var now = 0.0

    init(_ facts: ServerFacts) {
        policy = Policy(profile: .linux)
        send(.mediaServices(areUp: false))
        _ = show(facts)
        send(.mediaServices(areUp: true))
        send(.launch(Self.app, Launch(name: "app")))
    }

    var route: [PortType] { policy.route.ports.map(\.type) }

    @discardableResult
    mutating func send(_ event: PolicyEvent) -> [RouteChangeReason] {
        policy.handle(event, at: now).decisions.compactMap {
            if case .routeChanged(let reason, _, _) = $0.action { reason } else { nil }
        }
    }

    /// The server is in this state for so long.
    mutating func show(_ facts: ServerFacts, for seconds: Double = 0) -> [RouteChangeReason] {
        let facts = switcher.withdrawingCalls(from: facts)
        let first = tracker.update(facts, at: now).flatMap { send($0) }
        now += seconds
        return first + send(.timePassed) + tracker.update(facts, at: now).flatMap { send($0) }
    }

    mutating func profilesToSet(_ facts: ServerFacts) -> [String] {
        switcher.changes(for: policy.heldRoute, in: facts, at: now).map(\.profile)
    }

    mutating func activate(_ category: SessionCategory, _ mode: SessionMode = .default) {
        send(
            .request(Self.app, .setCategory(category: category.appleName, mode: mode.appleName, options: 0, policy: 0)))
        send(.request(Self.app, .activate))
    }
}

struct PortMapTests {
    @Test func aLaptopsJackIsAPlugAndAnUnplug() {
        var desk = Desk(Described.laptop(jack: false))
        desk.activate(.playAndRecord)
        #expect(desk.route == [.builtInMic, .builtInSpeaker])
        #expect(desk.show(Described.laptop(jack: true)) == [.newDeviceAvailable])
        #expect(desk.route == [.headsetMic, .headphones])
        #expect(desk.show(Described.laptop(jack: false)) == [.oldDeviceUnavailable])
        #expect(desk.route == [.builtInMic, .builtInSpeaker])
    }

    @Test(arguments: [
        (
            Described.device(
                "usb", ["device.bus": "usb", "device.form_factor": "headset"], port: ("analog-output", .unknown)),
            PortType.usbAudio, true
        ),
        (Described.device("dock", ["device.bus": "usb"], port: ("analog-output", .unknown)), .usbAudio, false),
        (Described.device("ucm", Described.pci, port: ("[Out] Headphones", .unknown)), .headphones, true),
        (Described.device("ucm", Described.pci, port: ("[Out] HDMI1", .hdmi)), .hdmi, false),
        (Described.device("desk", Described.pci, port: ("analog-output-lineout", .line)), .lineOut, false),
        (Described.device("optical", Described.pci, port: ("iec958-stereo-output", .digital)), .lineOut, false),
        (Described.device("raop", [:], port: ("network-output", .network)), .airPlay, false),
        (Described.device("null", [:]), .builtInSpeaker, false),
    ])
    func sinksThatArriveLater(sink: ServerFacts.Device, type: PortType, takesTheRoute: Bool) {
        var facts = Described.laptop(jack: false)
        var desk = Desk(facts)
        facts.sinks.append(sink)
        #expect(desk.show(facts) == (takesTheRoute ? [.newDeviceAvailable] : []))
        facts.defaultSink = sink.name
        #expect(
            desk.show(facts, for: 0.25) == (takesTheRoute ? [] : [type == .usbAudio ? .newDeviceAvailable : .override]))
        #expect(desk.policy.route.outputs.map(\.address) == [sink.name])
        #expect(desk.route == [type])
    }

    @Test func aDefaultThatChangesJustBeforeARemovalIsAnUnplug() {
        var facts = Described.laptop(jack: false)
        facts.sinks.append(Described.device("usb", ["device.bus": "usb"]))
        facts.defaultSink = "usb"
        var desk = Desk(facts)
        var leaving = facts
        leaving.defaultSink = facts.sinks[1].name
        #expect(desk.show(leaving, for: 0.1).isEmpty)
        #expect(desk.show(Described.laptop(jack: false), for: 1) == [.oldDeviceUnavailable])
        #expect(desk.show(facts, for: 1) == [.newDeviceAvailable])
    }

    @Test(arguments: [true, false])
    func aBluetoothCardGoesHandsFreeForACallAndBack(pipeWire: Bool) {
        func state(handsFree: Bool, hasSink: Bool = true) -> ServerFacts {
            var facts = Described.bluetooth(pipeWire: pipeWire, handsFree: handsFree, hasSink: hasSink)
            (facts.defaultSink, facts.defaultSource) = (facts.sinks.last?.name, facts.sources.last?.name)
            return facts
        }
        var desk = Desk(Described.laptop(jack: false))
        let (music, call) = (state(handsFree: false), state(handsFree: true))
        #expect(desk.show(music, for: 1) == [.newDeviceAvailable])
        // The second call would show anything that the first had left in the order of picks.
        for _ in 0..<2 {
            desk.activate(.playback)
            #expect(desk.route == [.bluetoothA2DP])
            #expect(desk.profilesToSet(music).isEmpty)

            desk.activate(.playAndRecord, .voiceChat)
            #expect(desk.profilesToSet(music) == [call.cards[0].activeProfile.name])
            // The old sink goes long before the new one comes, and the default goes to the speaker meanwhile.
            #expect(desk.show(state(handsFree: true, hasSink: false), for: 2).isEmpty)
            #expect(desk.profilesToSet(state(handsFree: true, hasSink: false)).isEmpty)
            #expect(desk.show(call, for: 1).isEmpty)
            #expect(desk.policy.route.ports.map(\.address) == [call.sources.last?.name, call.sinks.last?.name])

            desk.activate(.playback)
            #expect(desk.profilesToSet(call) == [music.cards[0].activeProfile.name])
            #expect(desk.show(state(handsFree: false, hasSink: false), for: 2).isEmpty)
            #expect(desk.show(music, for: 1).isEmpty)
        }
        #expect(desk.show(Described.laptop(jack: false)) == [.oldDeviceUnavailable])
    }

    @Test(arguments: [false, true])
    func aCallStaysOnAHeadsetThatIsTheDefaultOutputAlone(hasUSBMicrophone: Bool) {
        var facts = Described.bluetooth(pipeWire: true, handsFree: false)
        if hasUSBMicrophone { facts.sources.append(Described.device("usb", ["device.bus": "usb"])) }
        (facts.defaultSink, facts.defaultSource) = (facts.sinks.last?.name, facts.sources.last?.name)
        var desk = Desk(facts)
        desk.activate(.playAndRecord, .voiceChat)
        #expect(desk.route == (hasUSBMicrophone ? [.usbAudio, .bluetoothA2DP] : [.bluetoothHFP, .bluetoothHFP]))
    }

    @Test(arguments: [false, true])
    func aCallFindsAnotherMicrophoneIfTheCardIsNotInHandsFree(wasSwitchedBack: Bool) {
        var music = Described.bluetooth(pipeWire: true, handsFree: false)
        music.defaultSink = music.sinks.last?.name
        var desk = Desk(music)
        desk.activate(.playAndRecord, .voiceChat)
        var requests = desk.profilesToSet(music)
        if wasSwitchedBack { requests += desk.profilesToSet(Described.bluetooth(pipeWire: true, handsFree: true)) }
        for _ in 0..<6 {
            _ = desk.show(music, for: 3)
            requests += desk.profilesToSet(music)
        }
        #expect(requests.count == (wasSwitchedBack ? 1 : 3))
        #expect(desk.route == [.builtInMic, .bluetoothA2DP])
    }

    @Test func anInheritedProfileWaitsForAnotherProgramsCall() {
        var facts = Described.bluetooth(pipeWire: true, handsFree: true)
        var desk = Desk(facts)
        desk.switcher.inherit([facts.cards[0].name: "a2dp-sink-sbc"], at: 0)
        for isRecordedFrom in [true, false] {
            facts.sources[2].isRunning = isRecordedFrom
            desk.now += 5
            #expect(desk.profilesToSet(facts) == (isRecordedFrom ? [] : ["a2dp-sink-sbc"]))
        }
    }

    @Test func aDefaultThatMovesJustBeforeAHeadsetsSinkGoesIsNoPick() {
        var facts = Described.bluetooth(pipeWire: true, handsFree: false)
        facts.defaultSink = facts.sinks.last?.name
        var desk = Desk(facts)
        #expect(desk.show(Described.bluetooth(pipeWire: true, handsFree: false), for: 0.1).isEmpty)
        #expect(desk.show(Described.bluetooth(pipeWire: true, handsFree: false, hasSink: false), for: 1).isEmpty)
        #expect(desk.show(Described.laptop(jack: false)) == [.oldDeviceUnavailable])
    }

    /// The order in which WirePlumber 0.5 did it on a slow machine with the real BlueZ.
    @Test(arguments: [true, false])
    func aDefaultThatMovesJustAfterAChangeOfProfileCountsOnlyIfItLasts(comesBack: Bool) {
        func state(handsFree: Bool, isDefault: Bool) -> ServerFacts {
            var facts = Described.bluetooth(pipeWire: true, handsFree: handsFree)
            if isDefault { facts.defaultSink = facts.sinks.last?.name }
            return facts
        }
        var desk = Desk(state(handsFree: false, isDefault: true))
        #expect(desk.show(Described.bluetooth(pipeWire: true, handsFree: false, hasSink: false), for: 0.7).isEmpty)
        #expect(desk.show(state(handsFree: true, isDefault: true), for: 0.5).isEmpty)
        #expect(desk.show(state(handsFree: true, isDefault: false), for: 1.2).isEmpty)
        let last = state(handsFree: true, isDefault: comesBack)
        #expect(desk.show(last, for: 2) + desk.show(last, for: 1) == (comesBack ? [] : [.override]))
        #expect(desk.route == [comesBack ? .bluetoothA2DP : .builtInSpeaker])
    }

    @Test func aCardThatIsSwitchedOffIsUnpluggedInTheEnd() {
        var desk = Desk(Described.laptop(jack: false))
        _ = desk.show(Described.bluetooth(pipeWire: true, handsFree: false))
        #expect(desk.show(Described.bluetooth(.init(name: "off")), for: 4).isEmpty)
        #expect(desk.policy.route.outputs.map(\.address) == [nil])
        #expect(desk.show(Described.bluetooth(.init(name: "off")), for: 2) == [.oldDeviceUnavailable])
    }

    @Test func aLaptopThatChangesProfileForItsJackPausesOnlyForTheUnplug() {
        let state = Described.profileLaptop
        var desk = Desk(state("Speaker", false))
        for _ in 0..<2 {
            #expect(desk.show(state(nil, true), for: 0.5).isEmpty)
            #expect(desk.show(state("Headphones", true), for: 1) == [.newDeviceAvailable])
            #expect(desk.route == [.headphones])
            #expect(desk.show(state(nil, false), for: 0.02) == [.oldDeviceUnavailable])
            #expect(!desk.show(state("Speaker", false), for: 1).contains(.oldDeviceUnavailable))
            #expect(desk.route == [.builtInSpeaker])
        }
        // The user chooses the speaker's profile, and leaves the headphones in.
        _ = desk.show(state("Headphones", true), for: 1)
        #expect(!desk.show(state("Speaker", true), for: 1).contains(.oldDeviceUnavailable))
        #expect(desk.route == [.builtInSpeaker])
    }

    @Test func aUSBCardKeepsTheRouteThroughAChangeOfProfile() {
        func state(_ sink: String?) -> ServerFacts {
            var facts = Described.laptop(jack: false)
            facts.cards = [ServerFacts.Card(name: "alsa_card.usb")]
            facts.cards[0].index = 5
            if let sink { facts.sinks.append(Described.device(sink, ["device.bus": "usb"], card: 5)) }
            facts.defaultSink = facts.sinks.last?.name
            return facts
        }
        var desk = Desk(Described.laptop(jack: false))
        #expect(desk.show(state("usb.analog-stereo"), for: 5) == [.newDeviceAvailable])
        #expect(desk.show(state(nil), for: 0.5).isEmpty)
        #expect(desk.show(state("usb.iec958-stereo"), for: 1) == [.override])
        #expect(desk.policy.route.outputs.map(\.address) == ["usb.iec958-stereo"])
        #expect(desk.show(state(nil), for: 0.02).isEmpty)
        #expect(desk.show(Described.laptop(jack: false), for: 1) == [.oldDeviceUnavailable])
    }

    @Test func losingTheOnlyOutputIsAnUnplugUnlessItIsTheSpeaker() {
        for (sink, reason) in [
            ("Headphones", RouteChangeReason.oldDeviceUnavailable), ("Speaker", .noSuitableRouteForCategory),
        ] {
            var facts = ServerFacts()
            facts.sinks = [Described.device("only", [:], port: (sink, .unknown), card: nil)]
            var desk = Desk(facts)
            #expect(desk.show(ServerFacts()) == [reason])
        }
    }

    @Test(arguments: [
        ("a2dp-duplex", PortType.bluetoothA2DP), ("a2dp-auto-prefer-quality", .bluetoothA2DP),
        ("asha-sink", .bluetoothLE),
        ("bap-sink-lc3", .bluetoothLE), ("not-invented-yet", .bluetoothA2DP),
    ])
    func aBluetoothSinkIsAPortWhateverItsProfileIsCalled(profile: String, type: PortType) {
        var desk = Desk(Described.laptop(jack: false))
        #expect(desk.show(Described.bluetooth(.init(name: profile, hasSink: true))) == [.newDeviceAvailable])
        #expect(desk.route == [type])
    }

    @Test(arguments: [true, false])
    func anLEAudioHeadsetCarriesACall(isDuplexAlready: Bool) {
        let sink = ServerFacts.Profile(name: "bap-sink", hasSink: true)
        let duplex = ServerFacts.Profile(name: "bap-duplex", hasSink: true, hasSource: true)
        let (before, during) = (
            isDuplexAlready ? Described.bluetooth(duplex, sink) : Described.bluetooth(sink, duplex),
            Described.bluetooth(duplex, sink)
        )
        var desk = Desk(Described.laptop(jack: false))
        _ = desk.show(before)
        desk.activate(.playAndRecord, .voiceChat)
        #expect(desk.profilesToSet(before) == (isDuplexAlready ? [] : ["bap-duplex"]))
        #expect(desk.show(during).isEmpty)
        #expect(desk.policy.route.ports.map(\.address) == [during.sources.last?.name, during.sinks.last?.name])
        desk.activate(.playback)
        #expect(desk.route == [.bluetoothLE])
        #expect(desk.profilesToSet(during) == (isDuplexAlready ? [] : ["bap-sink"]))
    }

    @Test func aBluetoothSourceWithoutASinkIsAnInputOnlyWhenItIsTheDefault() {
        var facts = Described.bluetooth(
            .init(name: "bap-source", hasSource: true), .init(name: "bap-duplex", hasSink: true, hasSource: true))
        var desk = Desk(Described.laptop(jack: false))
        desk.activate(.record)
        #expect(desk.show(facts).isEmpty)
        facts.defaultSource = facts.sources.last?.name
        _ = desk.show(facts, for: 1)
        #expect(desk.policy.route.inputs.map(\.address) == [facts.defaultSource])
    }

    @Test func aHeadsetWithNoSourceYetIsUsedWhenThereIsNoOtherMicrophone() {
        var facts = Described.bluetooth(pipeWire: false, handsFree: false)
        facts.sources = []
        var desk = Desk(facts)
        desk.activate(.record)
        #expect(desk.profilesToSet(facts) == ["handsfree_head_unit"])
    }

    @Test func aNativePipeWireStreamGetsItsProcessFromItsClient() {
        var (facts, stream) = (ServerFacts(), ServerFacts.Stream())
        facts.clients[3] = ["application.process.id": "42", "application.name": "Chat"]
        (stream.client, stream.properties) = (3, ["media.role": "Communication"])
        let identity = StreamIdentity(stream, in: facts)
        #expect((identity?.name, identity?.pid, identity?.role) == ("Chat", 42, .call))
    }
}
