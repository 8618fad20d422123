/// The connected ports, the order in which they came, and the choice among them (S23–S29, L3).
struct Router: Sendable {
    struct PendingDefault: Sendable {
        let slot: Slot
        let deadline: Seconds
        var isFallback: Bool
    }

    /// One direction of one device.
    struct Slot: Hashable, Sendable {
        let device: String
        let direction: Direction
    }

    /// Servers change the default just before they remove a device (L3).
    private static let defaultDelay: Seconds = 0.25
    /// A USB device that becomes the default this soon after it came was chosen for being new.
    private static let arrivalTime: Seconds = 2

    var hasServerDefaults = false
    private(set) var ports: [AudioPort] = []
    private(set) var pendingDefaults: [PendingDefault] = []
    private var defaults: [Direction: String] = [:]
    /// Greater is newer. A port that has neither an arrival nor a pick is only a fallback.
    private var arrivals: [String: Int] = [:]
    private var picks: [Slot: Int] = [:]
    private var latest = 0
    private var connectionTimes: [Slot: Seconds] = [:]

    var hasInput: Bool { ports.contains { $0.direction == .input } }

    var defaultOutput: String? { defaults[.output] }

    /// The router as it would be with only these outputs.
    func withOutputs(where isIncluded: (AudioPort) -> Bool) -> Router {
        var router = self
        router.ports.removeAll { $0.direction == .output && !isIncluded($0) }
        return router
    }

    mutating func connectAtStart(_ ports: [AudioPort]) {
        self = Router(hasServerDefaults: hasServerDefaults)
        self.ports = ports
    }

    private init(hasServerDefaults: Bool) { self.hasServerDefaults = hasServerDefaults }
    init() {}

    /// Returns what was plugged in and unplugged. A port that a card's new profile has only renamed is neither.
    mutating func replacePorts(with next: [AudioPort], stillPluggedIn: Set<String>, at now: Seconds) -> (
        added: [AudioPort], removed: [AudioPort]
    ) {
        var added = next.filter { port in !ports.contains { $0.id == port.id } }
        let gone = ports.filter { port in !next.contains { $0.id == port.id } }
        let levels = Dictionary(ports.map { ($0.id, $0.level) }) { first, _ in first }
        // A default that changed just before its sink or source was removed is a fallback, not a user's choice.
        for port in next where port.address == nil && defaults[port.direction] == port.device {
            guard ports.contains(where: { $0.id == port.id && $0.address != nil }),
                let pending = pendingDefaults.firstIndex(where: { $0.slot.direction == port.direction })
            else { continue }
            pendingDefaults[pending].isFallback = true
        }
        ports = next
        // On a phone the router stores the levels. A sound server reports its own.
        if !hasServerDefaults {
            for index in ports.indices { ports[index].level = levels[ports[index].id] ?? ports[index].level }
        }
        for old in gone {
            let arrival = arrivals.removeValue(forKey: old.id)
            guard stillPluggedIn.contains(old.id),
                let renamed = added.firstIndex(where: { $0.slot == old.slot && $0.type == old.type })
            else { continue }
            arrivals[added.remove(at: renamed).id] = arrival
        }
        latest += 1
        for port in added {
            if port.type == .usbAudio { connectionTimes[port.slot] = now }
            if port.joinsByItself && !port.type.isBuiltIn { arrivals[port.id] = latest }
        }
        picks = picks.filter { isConnected($0.key) }
        connectionTimes = connectionTimes.filter { isConnected($0.key) }
        for pending in pendingDefaults where !isDefaultConnected(pending.slot.direction) {
            noteDefault(pending.slot.device, pending.slot.direction, isFallback: true, at: now)
        }
        return (added, gone.filter { !stillPluggedIn.contains($0.id) })
    }

    /// Returns false if the device is not connected.
    mutating func pick(_ device: String, _ directions: [Direction] = Direction.allCases) -> Bool {
        let slots = directions.map { Slot(device: device, direction: $0) }.filter(isConnected)
        latest += 1
        for slot in slots { picks[slot] = latest }
        return !slots.isEmpty
    }

    mutating func noteDefault(_ device: String, _ direction: Direction, isFallback: Bool, at now: Seconds) {
        let slot = Slot(device: device, direction: direction)
        pendingDefaults.removeAll { $0.slot.direction == direction }
        if defaults[direction] == nil {
            defaults[direction] = device
            _ = pick(device, [direction])
        } else if !isDefaultConnected(direction) {
            fallBack(to: slot)
        } else if defaults[direction] != device {
            pendingDefaults.append(
                PendingDefault(slot: slot, deadline: now + Self.defaultDelay, isFallback: isFallback))
        }
    }

    /// The user chose nothing, so the server's choice outranks only the picks that the lost default had replaced.
    private mutating func fallBack(to slot: Slot) {
        let lost = defaults.updateValue(slot.device, forKey: slot.direction)
        picks[slot] = picks.filter { $0.key.direction == slot.direction && $0.key.device != lost }.values.max()
    }

    /// Returns the reason to give for a change of route, if any default took effect.
    mutating func applyPendingDefaults(where isDue: (Seconds) -> Bool) -> RouteChangeReason? {
        var reason: RouteChangeReason?
        for pending in pendingDefaults where isDue(pending.deadline) {
            let slot = pending.slot
            if pending.isFallback {
                fallBack(to: slot)
            } else {
                defaults[slot.direction] = slot.device
                _ = pick(slot.device, [slot.direction])
            }
            let isNew = connectionTimes[slot].map { pending.deadline - $0 < Self.arrivalTime } ?? false
            reason = isNew ? .newDeviceAvailable : reason ?? .override
        }
        pendingDefaults.removeAll { isDue($0.deadline) }
        return reason
    }

    /// A phone keeps a volume for each port, in sixteenths (S35).
    mutating func setVolume(_ volume: Float, of port: AudioPort?) {
        guard let index = ports.firstIndex(where: { $0.id == port?.id }), !volume.isNaN else { return }
        ports[index].level = (min(max(volume, 0), 1) * 16).rounded() / 16
    }

    /// On a phone the gain is one setting for every input that has one (S35).
    mutating func setInputGain(_ gain: Float, of port: AudioPort) {
        for index in ports.indices where ports[index].direction == .input && ports[index].level != nil {
            if !hasServerDefaults || ports[index].id == port.id { ports[index].level = gain }
        }
    }

    private func isDefaultConnected(_ direction: Direction) -> Bool {
        defaults[direction].map { isConnected(Slot(device: $0, direction: direction)) } ?? false
    }

    private func isConnected(_ slot: Slot) -> Bool { ports.contains { $0.slot == slot } }
}

extension AudioPort {
    fileprivate var slot: Router.Slot { Router.Slot(device: device, direction: direction) }
}

extension Router {
    func route(for configuration: SessionConfiguration, _ preferences: SessionPreferences) -> Route {
        var inputs = candidates(.input, for: configuration)
        var outputs = candidates(.output, for: configuration)
        if let preferred = inputs.firstIndex(where: { $0.id == preferences.input }) {
            inputs.insert(inputs.remove(at: preferred), at: 0)  // S28
            if let partner = outputs.firstIndex(where: { isHandsFreePair(inputs[0], $0) }) {
                outputs.insert(outputs.remove(at: partner), at: 0)
            }
        }
        if hasServerDefaults, inputs.first?.id != preferences.input { keepOnHeadset(&inputs, &outputs) }
        // S27: hands-free takes both directions or neither.
        if let input = inputs.first, let output = outputs.first, !isHandsFreePair(input, output),
            PortType.bluetoothHFP.isEligible(for: configuration)
        {
            // Only a Linux machine can lack every other microphone (L3).
            if inputs.contains(where: { $0.type != .bluetoothHFP }) { inputs.removeAll { $0.type == .bluetoothHFP } }
            outputs.removeAll { $0.type == .bluetoothHFP }
        }
        if preferences.overridesToSpeaker {  // S26
            inputs = inputs.filter(\.type.isBuiltIn) + inputs
            outputs = outputs.filter { $0.type == .builtInSpeaker } + outputs
        }

        var route = Route()
        route.inputs = inputs.prefix(1).map { selectingDataSource(of: $0, configuration, preferences) }
        route.outputs = Array(outputs.prefix(1))
        if configuration.category == .multiRoute {
            route.outputs += outputs.dropFirst().filter {
                (rank(of: $0) > 0 || $0.type == .usbAudio) && $0.type.isEligible(for: configuration)
            }
        }
        return route
    }

    /// A desktop picks its two defaults separately, and that must not send a headset's call to the speaker (L3).
    /// The headset's microphone replaces a built-in one. Beside any other, the headset stays in its music profile.
    private func keepOnHeadset(_ inputs: inout [AudioPort], _ outputs: inout [AudioPort]) {
        guard let input = inputs.first, let output = outputs.first, output.type == .bluetoothHFP,
            !isHandsFreePair(input, output)
        else { return }
        let music = ports.first { $0.slot == output.slot && $0.type != .bluetoothHFP }
        if let music, !input.type.isBuiltIn {
            outputs.insert(music, at: 0)
        } else if let partner = inputs.firstIndex(where: { isHandsFreePair($0, output) }) {
            inputs.insert(inputs.remove(at: partner), at: 0)
        }
    }

    /// The ports that a configuration may use, best first (S24).
    func candidates(_ direction: Direction, for configuration: SessionConfiguration) -> [AudioPort] {
        let traits = configuration.category.traits
        guard direction == .input ? traits.hasInput : traits.hasOutput else { return [] }
        let wantsReceiver =
            configuration.category == .playAndRecord && !configuration.options.contains(.defaultToSpeaker)
        func isUsable(_ port: AudioPort) -> Bool {
            if port.type == .builtInReceiver { return wantsReceiver }
            if port.type.isBuiltIn { return true }
            if port.type.isEligible(for: configuration) { return hasServerDefaults || rank(of: port) > 0 }
            return isOnlyWayToDefault(port, for: configuration)
        }
        func priority(_ port: AudioPort) -> (Int, Int, Int) {
            let tieBreak =
                switch port.type {
                case .builtInReceiver: 3
                case .bluetoothHFP: direction == .input || port.type.isEligible(for: configuration) ? 2 : 0
                default: port.joinsByItself ? 1 : 0
                }
            return (rank(of: port), defaults[direction] == port.device ? 1 : 0, tieBreak)
        }
        let all = ports.filter { $0.direction == direction }
        let usable = all.filter(isUsable)
        // Unlike a phone, a machine may have nothing built in to fall back on (L3).
        return (usable.isEmpty && hasServerDefaults ? all : usable).sorted { priority($0) > priority($1) }
    }

    /// The port with its chosen microphone and polar pattern marked (S29).
    func selectingDataSource(
        of port: AudioPort, _ configuration: SessionConfiguration, _ preferences: SessionPreferences
    ) -> AudioPort {
        var port = port
        let standard = port.dataSources.first { configuration.mode == .videoRecording && $0.facesCamera }
        let selected = preferences.dataSources[port.id] ?? (standard ?? port.dataSources.first)?.id
        for (index, source) in port.dataSources.enumerated() {
            port.dataSources[index].isSelected = source.id == selected
            port.dataSources[index].selectedPolarPattern =
                preferences.polarPatterns[source.id] ?? source.polarPatterns.first
        }
        return port
    }

    private func rank(of port: AudioPort) -> Int {
        max(arrivals[port.id] ?? 0, picks[Slot(device: port.device, direction: port.direction)] ?? 0)
    }

    /// The default device is always eligible (L3), but only its microphone is worth a switch to hands-free.
    private func isOnlyWayToDefault(_ port: AudioPort, for configuration: SessionConfiguration) -> Bool {
        guard defaults[port.direction] == port.device else { return false }
        let siblings = ports.filter { $0.device == port.device && $0.direction == port.direction && $0.id != port.id }
        if siblings.contains(where: { $0.type.isEligible(for: configuration) }) { return false }
        return port.type != .bluetoothHFP || siblings.isEmpty
    }

    private func isHandsFreePair(_ input: AudioPort, _ output: AudioPort) -> Bool {
        input.type == .bluetoothHFP && output.type == .bluetoothHFP && input.device == output.device
    }
}
