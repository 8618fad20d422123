import BatonHost
import BatonPolicy
import BatonPulse

/// The policy, kept in step with this machine's sound server. The daemon holds one, and so does an
/// app that has no daemon (L9). Use it with the control queue's lock held.
package final class MachinePolicy {
    package let server: SoundServer
    package var onStep: (PolicyRunner.Step) -> Void = { _ in }
    /// Runs after the policy has heard of any change of the server's.
    package var onServerChange: () -> Void = {}

    private let runner: PolicyRunner
    private var map = PortMap(ServerFacts())
    private var handsFree = HandsFreeSwitch()

    package init(control: ControlQueue, watchesStreams: Bool, governsAllPrograms: Bool = false) {
        server = SoundServer(control: control, watchesStreams: watchesStreams)
        runner = PolicyRunner(Policy(profile: .linux(governsAllPrograms: governsAllPrograms)), clock: control)
        runner.handle(.mediaServices(areUp: false))
        runner.handle(.silentSwitch(on: SilentSwitch.isOn))
        server.onChange = { [unowned self] in
            followServer()
            onServerChange()
        }
        server.connectAndWait()
        runner.onStep = { [unowned self] step in
            operateServer(after: step)
            onStep(step)
        }
    }

    package static var hasSoundServer: Bool {
        let control = ControlQueue()
        return control.lock.withLock {
            MachinePolicy(control: control, watchesStreams: false).policy.mediaServicesAreUp
        }
    }

    package var policy: Policy { runner.policy }

    @discardableResult
    package func handle(_ event: PolicyEvent) -> Refusal? {
        // The server may have started since the last try.
        if case .request(_, .activate) = event { server.connectAndWait() }
        return runner.handle(event)
    }

    private func followServer() {
        let previous = map
        map = PortMap(server.facts ?? ServerFacts())
        // A server that has just started has no devices yet, and players that resumed would find nothing.
        let isUp = server.facts != nil && (policy.mediaServicesAreUp || !map.ports.isEmpty)
        if !isUp && policy.mediaServicesAreUp { runner.handle(.mediaServices(areUp: false)) }
        if map.ports != previous.ports { runner.handle(.ports(map.ports)) }
        for (direction, device) in map.defaults
        where device != previous.defaults[direction] || !policy.mediaServicesAreUp {
            runner.handle(.serverDefault(direction, device: device))
        }
        if isUp && !policy.mediaServicesAreUp { runner.handle(.mediaServices(areUp: true)) }
    }

    private func operateServer(after step: PolicyRunner.Step) {
        for decision in step.outcome.decisions {
            switch decision.action {
            case .inputGainSet(let port, let level), .outputVolumeSet(let port, let level):
                if let device = port.address {
                    server.setVolume(level, ofDevice: device, isSink: port.direction == .output)
                }
            default: break
            }
        }
        guard let cards = server.facts?.cards, !cards.isEmpty else { return }
        for change in handsFree.changes(for: policy.isRouteHeld ? policy.route : nil, cards: cards) {
            server.setProfile(change.profile, ofCard: change.card)
        }
    }
}
