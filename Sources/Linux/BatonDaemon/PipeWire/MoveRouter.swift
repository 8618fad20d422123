import BatonLinux
import BatonPolicy

/// Forwards a request to move one of Baton's streams, which the server itself may not move. It comes from a mixer (F9)
/// or from an effects program (L15).
final class MoveRouter {
    private let machine: MachinePolicy
    private let graph: PipeWireGraph
    private let clients: () -> ClientTable

    init(machine: MachinePolicy, graph: PipeWireGraph, clients: @escaping () -> ClientTable) {
        self.machine = machine
        self.graph = graph
        self.clients = clients
        graph.onMoveRequest = { [unowned self] in move($0, to: $1) }
        graph.onRemoval = { [unowned self] in endStreams(meantFor: $0) }
    }

    private func move(_ stream: PipeWireGraph.Node, to target: PipeWireGraph.Target) {
        guard let client = stream.owner.flatMap({ clients()[$0] }), let address = stream.target,
            let facts = machine.server.facts, target != .named(address)
        else { return }
        let isPlayback = facts.sinks.contains { $0.name == address }
        switch target {
        case .named(let name) where isPlayback && facts.sinks.contains { $0.name == name && !$0.isEffects }:
            machine.handle(.move(client.id, to: name))
        case .named(let name): machine.handle(.redirect(client.id, from: address, to: name))
        case .serverDefault where isPlayback:
            let isRoute = machine.policy.route.outputs.first?.address == facts.defaultSink
            machine.handle(.move(client.id, to: isRoute ? nil : facts.defaultSink))
        case .serverDefault, .withdrawn: machine.handle(.redirect(client.id, from: address, to: nil))
        }
    }

    /// The effects outlive the device and are about to be linked to the speaker, so this cannot wait for the app (L4).
    private func endStreams(meantFor device: PipeWireGraph.Node) {
        guard let port = machine.policy.route.ports.first(where: { $0.address != nil && $0.address == device.name })
        else { return }
        for (busName, id) in clients().ids {
            if let target = machine.policy.redirection(of: port, for: id) { graph.endStreams(of: busName, on: target) }
        }
    }
}
