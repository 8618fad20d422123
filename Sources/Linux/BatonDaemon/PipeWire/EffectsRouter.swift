import BatonLinux
import BatonPolicy

/// Forwards an effects program's request to move one of Baton's streams, which the server may not move (L15).
final class EffectsRouter {
    private let machine: MachinePolicy
    private let graph: PipeWireGraph
    private let clients: () -> ClientTable

    init(machine: MachinePolicy, graph: PipeWireGraph, clients: @escaping () -> ClientTable) {
        self.machine = machine
        self.graph = graph
        self.clients = clients
        graph.onMoveRequest = { [unowned self] in redirect($0, to: $1) }
        graph.onRemoval = { [unowned self] in endStreams(meantFor: $0) }
    }

    private func redirect(_ stream: PipeWireGraph.Node, to target: String?) {
        guard let client = stream.owner.flatMap({ clients()[$0] }), let address = stream.target, address != target
        else { return }
        machine.handle(.redirect(client.id, from: address, to: target))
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
