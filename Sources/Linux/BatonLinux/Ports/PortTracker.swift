import BatonPolicy

/// Turns one state of the server after another into events for the policy (L3).
///
/// A card that changes profile removes its sinks before it adds the next ones. So a port whose card is still there is
/// kept for a while, without an address.
package struct PortTracker {
    private static let longestGap: Seconds = 2
    /// Changing a codec takes several exchanges over the radio.
    private static let longestBluetoothGap: Seconds = 5

    private var entries: [PortMap.Entry] = []
    /// When to give up on each port that is being kept, by its id.
    private var gaps: [String: Seconds] = [:]
    /// A sink that replaces another of its card is still the same device to the user. The key is its own name.
    private var inheritedDevices: [String: String] = [:]
    private var defaults = Direction.allCases.map(DefaultTracker.init)

    package init() {}

    package var ports: [AudioPort] { entries.map(\.port) }
    /// When to call `update` again, even if the server has not changed.
    package var deadline: Seconds? { (gaps.values + defaults.compactMap(\.deadline)).min() }

    package mutating func update(_ facts: ServerFacts, at now: Seconds) -> [PolicyEvent] {
        let (map, before) = (PortMap(facts), ports)
        let stillPluggedIn = followPorts(map.entries, on: facts.cards, at: now)
        let ports = ports
        var events = ports == before ? [] : [PolicyEvent.ports(ports, stillPluggedIn: stillPluggedIn)]
        for (index, direction) in Direction.allCases.enumerated() {
            let reported = map.defaults[direction].map {
                PortMap.Default(device: device(named: $0.device), index: $0.index)
            }
            let kept = ports.filter { $0.direction == direction && gaps[$0.id] != nil }.map(\.device)
            if let event = defaults[index].update(reported, in: facts, ports: ports, devicesInGap: kept, at: now) {
                events.append(event)
            }
        }
        return events
    }

    /// Returns the ids of the ports that a new profile has replaced.
    private mutating func followPorts(_ live: [PortMap.Entry], on cards: [ServerFacts.Card], at now: Seconds) -> Set<
        String
    > {
        let liveDevices = Set(live.map(\.port.device))
        var missing = entries.filter { old in
            // A built-in port reads as empty when something is plugged in beside it.
            guard let card = cards.first(where: { $0.name == old.card }),
                old.port.type.isBuiltIn || old.jack.flatMap({ card.jacks[$0] }) != false
            else { return false }
            // A sink that is still there has only switched its jack.
            return !live.contains {
                $0.port.id == old.port.id
                    || (!card.isBluetooth && $0.port.direction == old.port.direction
                        && $0.port.address == old.port.address)
            }
        }

        var replaced: Set<String> = []
        for new in live where !entries.contains(where: { $0.port.id == new.port.id }) {
            guard let card = cards.first(where: { $0.name == new.card }), !card.isBluetooth,
                let old = Self.predecessor(of: new, among: missing)
            else { continue }
            missing.removeAll { $0.port.id == old.port.id }
            inheritedDevices[new.port.device] = old.port.device
            // Unless their jack says otherwise, headphones are taken to have been pulled out.
            let isHeadphones = old.port.type == .headphones && new.port.type != .headphones
            if old.jack.flatMap({ card.jacks[$0] }) ?? !isHeadphones { replaced.insert(old.port.id) }
        }
        inheritedDevices = inheritedDevices.filter { liveDevices.contains($0.key) && !liveDevices.contains($0.value) }

        let earlierGaps = gaps
        gaps = [:]
        entries = live
        for index in entries.indices { entries[index].port.device = device(named: entries[index].port.device) }
        for var entry in missing {
            let isBluetooth = cards.contains { $0.name == entry.card && $0.isBluetooth }
            let deadline =
                earlierGaps[entry.port.id] ?? now + (isBluetooth ? Self.longestBluetoothGap : Self.longestGap)
            guard now < deadline else { continue }
            gaps[entry.port.id] = deadline
            entry.port.address = nil
            entries.append(entry)
        }
        return replaced
    }

    /// Laptops make their HDMI sinks afresh too, and those may be the last to come back.
    private static func predecessor(of new: PortMap.Entry, among missing: [PortMap.Entry]) -> PortMap.Entry? {
        let candidates = missing.filter { $0.card == new.card && $0.port.direction == new.port.direction }
        return candidates.first { $0.port.type == new.port.type } ?? candidates.first { $0.port.type != .hdmi }
            ?? candidates.first
    }

    private func device(named name: String) -> String { inheritedDevices[name] ?? name }
}
