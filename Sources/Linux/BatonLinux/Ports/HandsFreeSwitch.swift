import BatonPolicy

/// Puts a Bluetooth card into hands-free while a session routes to it, and back afterwards (L3).
///
/// WirePlumber saves the switch as the user's choice, and repeats it when the headset next connects. So a card's
/// original profile is kept until the card has been seen to return to it.
package struct HandsFreeSwitch {
    package struct Change: Equatable {
        package let card: String
        package let profile: String
    }

    private enum Phase {
        case switching(attempts: Int, until: Seconds)
        case switched
        /// The card would not switch, or the user has switched it back during the call.
        case abandoned
        /// The switch has not appeared but still may: requests and a headset's second profile both take time.
        case watching(until: Seconds)
        case restoring(attempts: Int, until: Seconds)
    }

    private static let switchingTime: Seconds = 3
    private static let closingTime: Seconds = 0.3
    private static let maxAttempts = 3
    /// How long a call has to register with a new daemon (L12).
    private static let handoverTime: Seconds = 1

    /// The profile that each card had before Baton switched it.
    package private(set) var originals: [String: String] = [:]
    private var phases: [String: Phase] = [:]

    package init() {}

    /// When to call `changes` again, even if nothing has happened.
    package var deadline: Seconds? {
        phases.values.compactMap {
            switch $0 {
            case .switched, .abandoned: nil
            case .switching(_, let until), .watching(let until), .restoring(_, let until): until
            }
        }.min()
    }

    /// Takes over what another process did not undo.
    package mutating func inherit(_ originals: [String: String], at now: Seconds) {
        self.originals.merge(originals) { own, _ in own }
        for card in originals.keys { phases[card] = .restoring(attempts: 0, until: now + Self.handoverTime) }
    }

    /// The facts without the calls of any abandoned card, so that the route finds a microphone that works.
    package func withdrawingCalls(from facts: ServerFacts) -> ServerFacts {
        var facts = facts
        for (index, card) in facts.cards.enumerated() {
            if case .abandoned = phases[card.name] { facts.cards[index].profiles.removeAll(where: \.carriesCalls) }
        }
        return facts
    }

    /// - Parameter route: The route in use, if any.
    package mutating func changes(for route: Route?, in facts: ServerFacts, at now: Seconds) -> [Change] {
        let wanted = (route?.ports ?? []).filter { $0.type == .bluetoothHFP }.map(\.device)
        let cards = facts.cards.filter(\.isBluetooth)
        phases = phases.filter { name, _ in cards.contains { $0.name == name } }
        return cards.compactMap { card in
            if case .abandoned = phases[card.name], route?.inputs.isEmpty == false { return nil }
            let isRecordedFrom = facts.devices(.input).contains { $0.card == card.index && $0.isRunning }
            let profile =
                wanted.contains(card.name)
                ? switchToCall(card, at: now) : restore(card, isRecordedFrom: isRecordedFrom, at: now)
            return profile.map { Change(card: card.name, profile: $0) }
        }
    }

    /// The changes to apply when the process exits. The original profiles are kept for a successor to check.
    package func changesOnLeaving(cards: [ServerFacts.Card]) -> [Change] {
        cards.compactMap { card in profileToRestore(card).map { Change(card: card.name, profile: $0) } }
    }

    private mutating func switchToCall(_ card: ServerFacts.Card, at now: Seconds) -> String? {
        guard let profile = card.profiles.first(where: \.carriesCalls) else {
            phases[card.name] = nil
            return nil
        }
        var attempts = 0
        switch (phases[card.name], card.activeProfile.carriesCalls) {
        case (.switching, true), (.switched, true): phases[card.name] = .switched
        // A restore request may be in flight, so the card must be checked again.
        case (_, true): phases[card.name] = nil
        case (.switched, false): if card.activeProfile.playsMusic { phases[card.name] = .abandoned }
        case (.switching(_, let until), false) where now < until: break
        case (.switching(Self.maxAttempts, _), false): phases[card.name] = .abandoned
        case (.switching(let made, _), false):
            attempts = made
            fallthrough
        case (_, false):
            originals[card.name] = originals[card.name] ?? card.activeProfile.name
            phases[card.name] = .switching(attempts: attempts + 1, until: now + Self.switchingTime)
            return profile.name
        }
        return nil
    }

    private mutating func restore(_ card: ServerFacts.Card, isRecordedFrom: Bool, at now: Seconds) -> String? {
        // A headset that is connecting or disconnecting offers only some of its profiles.
        guard card.profiles.contains(where: \.carriesCalls), let profile = profileToRestore(card) else {
            phases[card.name] = nil
            return nil
        }
        switch (phases[card.name], card.activeProfile.carriesCalls) {
        case (.restoring(_, let until), true) where now < until: break
        // The call that Baton switched the card for has ended, so another program made this switch.
        case (nil, true) where isRecordedFrom, (.watching, true) where isRecordedFrom,
            (.restoring(0, _), true) where isRecordedFrom:
            phases[card.name] = .restoring(attempts: 0, until: now + Self.switchingTime)
        // WirePlumber can miss a switch that comes while the microphone is closing, and then keeps hands-free saved.
        case (.switched, true) where isRecordedFrom:
            phases[card.name] = .restoring(attempts: 1, until: now + Self.closingTime)
        case (.restoring(Self.maxAttempts, _), true): forget(card)
        case (.restoring(let attempts, _), true):
            phases[card.name] = .restoring(attempts: attempts + 1, until: now + Self.switchingTime)
            return profile
        case (_, true):
            phases[card.name] = .restoring(attempts: 1, until: now + Self.switchingTime)
            return profile
        case (.restoring(1..., _), false) where card.activeProfile.hasSink: forget(card)
        case (.watching(let until), false): if now >= until { forget(card) }
        case (_, false): phases[card.name] = .watching(until: now + Self.switchingTime)
        }
        return nil
    }

    /// The original, or the best for music if that is no longer offered.
    private func profileToRestore(_ card: ServerFacts.Card) -> String? {
        guard let original = originals[card.name] else { return nil }
        let choices = card.profiles.filter { $0.playsMusic && !$0.carriesCalls }
        return (choices.first { $0.name == original } ?? choices.first)?.name
    }

    private mutating func forget(_ card: ServerFacts.Card) { (originals[card.name], phases[card.name]) = (nil, nil) }
}
