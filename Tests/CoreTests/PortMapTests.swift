import BatonDaemon
import BatonLinux
import BatonPolicy
import BatonPulse
import Testing

/// Devices as the two servers name them, written out from their ALSA and BlueZ naming rules.
private enum Described {
    static func device(
        _ name: String, _ properties: [String: String], port: (name: String, kind: ServerFacts.Port.Kind)? = nil,
        card: UInt32? = 0
    ) -> ServerFacts.Device {
        var device = ServerFacts.Device(name: name)
        (device.properties, device.card) = (properties, card)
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
        card.profiles =
            pipeWire
            ? ["a2dp-sink-aac", "a2dp-sink-sbc", "headset-head-unit-msbc", "off"]
            : ["a2dp_sink", "handsfree_head_unit", "off"]
        card.activeProfile = card.profiles[handsFree ? card.profiles.count - 2 : 0]
        facts.cards = [card]
        guard hasSink else { return facts }
        facts.sinks.append(
            device(
                pipeWire ? "bluez_output.00_1B_66_AA_BB_CC.1" : "bluez_sink.00_1B_66_AA_BB_CC." + card.activeProfile,
                card.properties, card: 7))
        if handsFree { facts.sources.append(device("bluez_input.00_1B_66_AA_BB_CC.0", card.properties, card: 7)) }
        return facts
    }
}

/// A Linux policy with one app, that is shown one state of the server after another.
private struct Desk {
    static let app = SessionID(rawValue: 1)
    var policy: Policy

    init(_ facts: ServerFacts) {
        policy = Policy(profile: .linux(governsAllPrograms: false), ports: PortMap(facts).ports)
        for (direction, device) in PortMap(facts).defaults { send(.serverDefault(direction, device: device)) }
        send(.launch(Self.app, Launch(name: "app")))
    }

    var route: [PortType] { policy.route.ports.map(\.type) }

    @discardableResult
    mutating func send(_ event: PolicyEvent, at time: Double = 0) -> [RouteChangeReason] {
        policy.handle(event, at: time).decisions.compactMap {
            if case .routeChanged(let reason, _, _) = $0.action { reason } else { nil }
        }
    }

    mutating func show(_ facts: ServerFacts) -> [RouteChangeReason] { send(.ports(PortMap(facts).ports)) }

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
        desk.send(.serverDefault(.output, device: sink.name))
        desk.send(.timePassed, at: 0.25)
        #expect(desk.policy.route.outputs.map(\.address) == [sink.name])
        #expect(desk.route == [type])
    }

    @Test func aDefaultThatChangesJustBeforeARemovalIsAnUnplug() {
        var facts = Described.laptop(jack: false)
        facts.sinks.append(Described.device("usb", ["device.bus": "usb"]))
        facts.defaultSink = "usb"
        var desk = Desk(facts)
        #expect(desk.send(.serverDefault(.output, device: facts.sinks[1].name)).isEmpty)
        #expect(desk.show(Described.laptop(jack: false)) == [.oldDeviceUnavailable])
        #expect(desk.show(facts) == [.newDeviceAvailable])
        #expect(desk.send(.timePassed, at: 1).isEmpty)
    }

    @Test(arguments: [true, false])
    func aBluetoothCardGoesHandsFreeForACallAndBack(pipeWire: Bool) {
        var desk = Desk(Described.laptop(jack: false))
        var switcher = HandsFreeSwitch()
        let (music, call) = (
            Described.bluetooth(pipeWire: pipeWire, handsFree: false),
            Described.bluetooth(pipeWire: pipeWire, handsFree: true)
        )
        #expect(desk.show(music) == [.newDeviceAvailable])
        desk.activate(.playback)
        #expect(desk.route == [.bluetoothA2DP])
        #expect(switcher.changes(for: desk.policy.route, cards: music.cards).isEmpty)

        desk.activate(.playAndRecord, .voiceChat)
        #expect(
            switcher.changes(for: desk.policy.route, cards: music.cards).map(\.profile) == [call.cards[0].activeProfile]
        )
        // The old sink goes before the new one comes, and that is no unplug.
        #expect(desk.show(Described.bluetooth(pipeWire: pipeWire, handsFree: true, hasSink: false)).isEmpty)
        #expect(desk.show(call).isEmpty)
        #expect(desk.policy.route.ports.map(\.address) == [call.sources.last?.name, call.sinks.last?.name])
        #expect(switcher.changes(for: nil, cards: call.cards).map(\.profile) == [music.cards[0].activeProfile])
        #expect(desk.show(Described.laptop(jack: false)) == [.oldDeviceUnavailable])
    }

    @Test func aNativePipeWireStreamGetsItsProcessFromItsClient() {
        var (facts, stream) = (ServerFacts(), ServerFacts.Stream())
        facts.clients[3] = ["application.process.id": "42", "application.name": "Chat"]
        (stream.client, stream.properties) = (3, ["media.role": "Communication"])
        let identity = StreamIdentity(stream, in: facts)
        #expect((identity?.name, identity?.pid, identity?.role) == ("Chat", 42, .call))
    }
}
