import BatonPolicy
import BatonPulse

/// Puts a Bluetooth card into hands-free while a session routes to it, and back afterwards (L3).
package struct HandsFreeSwitch {
    package struct Change: Equatable {
        package let card: String
        package let profile: String
    }

    /// The profile that each card had before Baton switched it.
    private var originals: [String: String] = [:]

    package init() {}

    /// - Parameter route: The route in use, if any.
    package mutating func changes(for route: Route?, cards: [ServerFacts.Card]) -> [Change] {
        func isHandsFree(_ profile: String) -> Bool { PortType(bluetoothProfile: profile) == .bluetoothHFP }
        let wanted = (route?.ports ?? []).filter { $0.type == .bluetoothHFP }.map(\.device)
        originals = originals.filter { name, _ in cards.contains { $0.name == name } }
        return cards.compactMap { card in
            guard wanted.contains(card.name) else {
                return originals.removeValue(forKey: card.name).map { Change(card: card.name, profile: $0) }
            }
            guard originals[card.name] == nil, !isHandsFree(card.activeProfile),
                let profile = card.profiles.first(where: isHandsFree)
            else { return nil }
            originals[card.name] = card.activeProfile
            return Change(card: card.name, profile: profile)
        }
    }
}
