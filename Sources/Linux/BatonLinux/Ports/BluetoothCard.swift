import BatonPolicy

extension PortType {
    /// Servers keep adding profiles, so any that is not known to be something else counts as one for music.
    /// PulseAudio writes `headset_head_unit` and PipeWire `headset-head-unit`, perhaps followed by a codec.
    init(bluetoothProfile name: String) {
        let name = name.replacing("_", with: "-")
        self =
            name.contains("head-unit")
            ? .bluetoothHFP : name.hasPrefix("bap") || name.hasPrefix("asha") ? .bluetoothLE : .bluetoothA2DP
    }
}

extension ServerFacts.Profile {
    var portType: PortType { PortType(bluetoothProfile: name) }
    var playsMusic: Bool { hasSink && portType != .bluetoothHFP }
    /// LE Audio carries a call in the same profile as music.
    var carriesCalls: Bool { portType == .bluetoothHFP || (portType == .bluetoothLE && hasSink && hasSource) }
}

extension ServerFacts.Device {
    var bluetoothProfile: String? { properties["api.bluez5.profile"] ?? properties["bluetooth.protocol"] }
}

extension ServerFacts.Card {
    var isBluetooth: Bool { properties["device.bus"] == "bluetooth" || name.hasPrefix("bluez_card.") }

    /// The ports that its profiles offer, so that a route can name one before the card has switched to it.
    func bluetoothPorts(_ direction: Direction, in facts: ServerFacts) -> [AudioPort] {
        let sink = facts.sinks.first { $0.card == index }
        let source = facts.devices(.input).first { $0.card == index }
        let offered = profiles + [activeProfile]
        let carriesCalls = offered.contains(where: \.carriesCalls)

        if direction == .input {
            guard carriesCalls, activeProfile.hasSink || !activeProfile.hasSource else {
                // For example a phone that streams to this machine, which should not become the microphone automatically.
                return source.map { [port(activeProfile.portType, .input, on: $0, joinsByItself: false)] } ?? []
            }
            // WirePlumber shows a source in every profile, and switches by itself if anything records from it.
            let real = activeProfile.carriesCalls ? source : nil
            return sink == nil ? [] : [port(.bluetoothHFP, .input, on: real, level: source?.level)]
        }
        guard let sink else { return [] }
        // The card's reported profile can lag behind its sink.
        let liveType = sink.bluetoothProfile.map(PortType.init(bluetoothProfile:)) ?? activeProfile.portType
        let types = Set(
            offered.filter(\.playsMusic).map(\.portType) + [liveType] + (carriesCalls ? [.bluetoothHFP] : []))
        return [.bluetoothA2DP, .bluetoothLE, .bluetoothHFP].filter(types.contains).map { type in
            let isLive = type == liveType || (type == .bluetoothHFP && activeProfile.carriesCalls)
            var port = port(type, .output, on: isLive ? sink : nil, level: sink.level)
            // Whoever switched the card, sound goes to the sink that it has now.
            port.address = sink.name
            return port
        }
    }

    private func port(
        _ type: PortType, _ direction: Direction, on device: ServerFacts.Device?, level: Float? = nil,
        joinsByItself: Bool = true
    ) -> AudioPort {
        let isHandsFree = type == .bluetoothHFP
        return AudioPort(
            id: "\(name):\(type.rawValue):\(direction.rawValue)", name: properties["device.description"] ?? name,
            type: type, direction: direction, device: name, address: device?.name, joinsByItself: joinsByItself,
            sampleRates: [Double(device?.sampleRate ?? (isHandsFree ? 16_000 : 48_000))],
            channelCount: device?.channels ?? (isHandsFree ? 1 : 2), latency: device?.latency ?? 0,
            level: level ?? device?.level)
    }
}
