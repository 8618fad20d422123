import BatonHost
import BatonPolicy

/// The policy, kept in step with this machine's sound server. The daemon holds one, and so does an
/// app that has no daemon (L9). Use it on its queue.
package final class MachinePolicy {
    package let server: SoundServer
    package var onStep: (PolicyRunner.Step) -> Void = { _ in }
    /// Runs after the policy has handled a change on the server.
    package var onServerChange: () -> Void = {}

    private let queue: EventQueue
    private let runner: PolicyRunner
    private let warn: (String) -> Void
    private var tracker = PortTracker()
    private var handsFree = HandsFreeSwitch()
    private let journal = ProfileJournal()
    private var endOfGap: Cancellable?
    private var profileCheck: Cancellable?

    package init(queue: EventQueue, watchesStreams: Bool, onWarning: @escaping (String) -> Void) {
        self.queue = queue
        warn = onWarning
        server = SoundServer(queue: queue, watchesStreams: watchesStreams)
        runner = PolicyRunner(Policy(profile: .linux), clock: queue)
        runner.handle(.mediaServices(areUp: false))
        runner.handle(.silentSwitch(on: SilentSwitch.isOn))
        server.onChange = { [unowned self] in
            followServer()
            onServerChange()
        }
        server.connectAndWait()
        runner.onStep = { [unowned self] step in
            setLevels(step.outcome.decisions)
            switchProfiles()
            onStep(step)
        }
    }

    package var policy: Policy { runner.policy }

    /// Whether a card has yet to be seen back in its original profile.
    package var hasProfilesToRestore: Bool { !handsFree.originals.isEmpty }

    @discardableResult
    package func handle(_ event: PolicyEvent) -> Refusal? {
        // The server may have started since the last try.
        if case .request(_, .activate) = event { server.connectAndWait() }
        return runner.handle(event)
    }

    /// Switches every card out of hands-free, when the process exits.
    package func restoreProfiles() {
        let changes = handsFree.changesOnLeaving(cards: server.facts?.cards ?? [])
        guard !changes.isEmpty else { return }
        for change in changes { server.setProfile(change.profile, ofCard: change.card) }
        _ = server.flush()
        // A successor that found the headset without a sink would send its call to the speaker.
        server.wait { facts in
            facts.cards.allSatisfy { card in
                !changes.contains { $0.card == card.name }
                    || (!card.activeProfile.carriesCalls && facts.sinks.contains { $0.card == card.index })
            }
        }
    }

    private func followServer() {
        if server.facts == nil && policy.mediaServicesAreUp { runner.handle(.mediaServices(areUp: false)) }
        // While the server is down, each new list of ports clears the policy's defaults.
        if !policy.mediaServicesAreUp {
            tracker = PortTracker()
            runner.handle(.ports([]))
        }
        let facts = handsFree.withdrawingCalls(from: server.facts ?? ServerFacts())
        for event in tracker.update(facts, at: queue.now) { runner.handle(event) }
        // A server that has just started has no devices yet, and players that resumed would find nothing.
        if !policy.mediaServicesAreUp && !tracker.ports.isEmpty { runner.handle(.mediaServices(areUp: true)) }
        endOfGap = schedule(at: tracker.deadline) { $0.followServer() }
        switchProfiles()
    }

    private func setLevels(_ decisions: [Decision]) {
        for decision in decisions {
            switch decision.action {
            case .inputGainSet(let port, let level), .outputVolumeSet(let port, let level):
                if let device = port.address {
                    server.setVolume(level, ofDevice: device, isSink: port.direction == .output)
                }
            default: break
            }
        }
    }

    private func switchProfiles() {
        do { handsFree.inherit(try journal.takeOver(), at: queue.now) } catch {
            warn(
                "The profile journal is damaged, or from a later Baton, and is now \(error.keptAs). "
                    + "If a headset sounds like a telephone, choose its profile in a mixer")
        }
        guard let facts = server.facts, hasProfilesToRestore || facts.cards.contains(where: \.isBluetooth) else {
            return
        }
        let offered = handsFree.withdrawingCalls(from: facts).cards
        let changes = handsFree.changes(for: policy.heldRoute, in: facts, at: queue.now)
        do { try journal.save(handsFree.originals) } catch {
            warn("The profile journal cannot be written: \(error.localizedDescription)")
        }
        for change in changes { server.setProfile(change.profile, ofCard: change.card) }
        let hasNewOffer = offered != handsFree.withdrawingCalls(from: facts).cards
        if hasNewOffer { queue.post { [weak self] in self?.server.onChange() } }
        profileCheck = schedule(at: handsFree.deadline) { $0.server.onChange() }
    }

    private func schedule(at time: Seconds?, _ body: @escaping (MachinePolicy) -> Void) -> Cancellable? {
        time.map { queue.schedule(after: $0 - queue.now) { [weak self] in self.map(body) } }
    }
}
