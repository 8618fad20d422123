import BatonPolicy
import BatonPulse

/// The server's sinks, sources and Bluetooth cards as an iPhone would report them (L2, L3).
package struct PortMap: Equatable {
    package private(set) var ports: [AudioPort] = []
    /// The device that holds the server's default, in each direction.
    package private(set) var defaults: [Direction: String] = [:]

    package init(_ facts: ServerFacts) {
        let cards = facts.cards.filter(\.isBluetooth)
        for direction in Direction.allCases {
            let devices = direction == .output ? facts.sinks : facts.sources.filter { !$0.isMonitor }
            let defaultName = direction == .output ? facts.defaultSink : facts.defaultSource
            for device in devices where !device.isPlaceholder {
                let card = cards.first { $0.index == device.card }
                if device.name == defaultName { defaults[direction] = card?.name ?? device.name }
                // Some cards keep a sink for an empty jack.
                if card == nil && (device.activePort?.isAvailable != false || device.name == defaultName) {
                    ports.append(Self.port(for: device, direction))
                }
            }
            for card in cards { ports += Self.ports(of: card, direction, devices.first { $0.card == card.index }) }
        }
    }

    private static func port(for device: ServerFacts.Device, _ direction: Direction) -> AudioPort {
        let type = direction == .output ? outputType(of: device) : inputType(of: device)
        // A jack that is switched inside one sink is another port to the user, with another name.
        let name = type == .usbAudio ? nil : device.activePort?.description
        let onlyWhenPicked: Set<PortType> = [.hdmi, .airPlay, .lineOut, .lineIn]
        var port = AudioPort(
            id: device.name + (device.activePort.map { ":" + $0.name } ?? ""),
            name: [name ?? "", device.description].first { !$0.isEmpty } ?? device.name, type: type,
            direction: direction,
            device: device.name, address: device.name, joinsByItself: !onlyWhenPicked.contains(type),
            sampleRates: [Double(device.sampleRate)], channelCount: device.channels, latency: device.latency,
            level: device.level)
        port.hasMicrophone = type == .headphones && (device.portKind == .headset || device.formFactor == "headset")
        return port
    }

    /// A card's ports come from its profiles, so that they stay while its sinks come and go with each switch.
    private static func ports(
        of card: ServerFacts.Card, _ direction: Direction, _ device: ServerFacts.Device?
    ) -> [AudioPort] {
        guard let active = PortType(bluetoothProfile: card.activeProfile) else { return [] }
        let offered = Set(card.profiles.compactMap(PortType.init(bluetoothProfile:)) + [active])
        let types: [PortType] = direction == .output ? [.bluetoothA2DP, .bluetoothLE, .bluetoothHFP] : [.bluetoothHFP]
        return types.filter(offered.contains).map { type in
            let real = type == active ? device : nil
            let isHandsFree = type == .bluetoothHFP
            // Whoever switched the card, sound goes to the sink that it has now.
            return AudioPort(
                id: "\(card.name):\(type.rawValue):\(direction.rawValue)",
                name: card.properties["device.description"] ?? card.name, type: type, direction: direction,
                device: card.name, address: direction == .output ? device?.name : real?.name,
                sampleRates: [Double(real?.sampleRate ?? (isHandsFree ? 16_000 : 48_000))],
                channelCount: real?.channels ?? (isHandsFree ? 1 : 2), latency: real?.latency ?? 0, level: device?.level
            )
        }
    }

    private static func outputType(of device: ServerFacts.Device) -> PortType {
        if let type = typeByConnection(of: device, .output) { return type }
        if device.isNetwork { return .airPlay }
        switch (device.portKind, device.formFactor) {
        case (.headphones, _), (.headset, _): return .headphones
        case (.hdmi, _): return .hdmi
        case (.line, _), (.digital, _): return .lineOut
        case (.network, _): return .airPlay
        case (.speaker, _): return .builtInSpeaker
        case (_, "headphone"), (_, "headset"), (_, "hands-free"): return .headphones
        case (_, "tv"): return .hdmi
        case (_, "hifi"): return .lineOut
        default: return .builtInSpeaker
        }
    }

    private static func inputType(of device: ServerFacts.Device) -> PortType {
        if let type = typeByConnection(of: device, .input) { return type }
        switch (device.portKind, device.formFactor) {
        case (.headset, _), (.headphones, _): return .headsetMic
        case (.line, _), (.digital, _): return .lineIn
        case (.microphone, _):
            // ALSA's names for microphones in a jack. The use case manager tells only in the description.
            let words = (device.activePort.map { $0.name + " " + $0.description } ?? "").lowercased()
            let isInJack = ["head", "input-mic", "front-mic", "rear-mic"].contains { words.contains($0) }
            return isInJack ? .headsetMic : .builtInMic
        case (_, "headset"), (_, "hands-free"), (_, "headphone"): return .headsetMic
        default: return .builtInMic
        }
    }

    private static func typeByConnection(of device: ServerFacts.Device, _ direction: Direction) -> PortType? {
        switch device.properties["device.bus"] {
        case "bluetooth":
            let profile = device.properties["api.bluez5.profile"] ?? device.properties["bluetooth.protocol"]
            return direction == .input
                ? .bluetoothHFP : profile.flatMap(PortType.init(bluetoothProfile:)) ?? .bluetoothA2DP
        case "usb": return .usbAudio
        default: return device.formFactor == "car" || device.portKind == .car ? .carAudio : nil
        }
    }
}

extension PortType {
    /// PulseAudio writes `a2dp_sink` and PipeWire `a2dp-sink`, perhaps followed by a codec.
    init?(bluetoothProfile name: String) {
        let name = name.replacing("_", with: "-")
        if name.hasPrefix("a2dp-sink") {
            self = .bluetoothA2DP
        } else if name.hasPrefix("bap-sink") || name.hasPrefix("bap-duplex") {
            self = .bluetoothLE
        } else if name.contains("head-unit") {
            self = .bluetoothHFP
        } else {
            return nil
        }
    }
}

extension ServerFacts.Card {
    var isBluetooth: Bool { properties["device.bus"] == "bluetooth" || name.hasPrefix("bluez_card.") }
}

extension ServerFacts.Device {
    fileprivate var formFactor: String { properties["device.form_factor"] ?? properties["device.form-factor"] ?? "" }
    fileprivate var level: Float { isMuted ? 0 : min(volume, 1) }
    /// What the servers make up when they have no sink.
    fileprivate var isPlaceholder: Bool { name == "auto_null" }

    /// Ports that the server has not classified usually say what they are in their names.
    fileprivate var portKind: ServerFacts.Port.Kind {
        guard let port = activePort else { return .unknown }
        guard port.kind == .unknown else { return port.kind }
        let hints: [(String, ServerFacts.Port.Kind)] = [
            ("headphone", .headphones), ("headset", .headset), ("hdmi", .hdmi), ("iec958", .digital), ("line", .line),
            ("speaker", .speaker), ("mic", .microphone),
        ]
        return hints.first { port.name.lowercased().contains($0.0) }?.1 ?? .unknown
    }
}
