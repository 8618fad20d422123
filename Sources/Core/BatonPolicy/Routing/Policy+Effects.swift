/// Sending a session's streams through an effects program, while its route stays the real device (L15).
extension Policy {
    mutating func redirect(_ id: SessionID, from address: String, to target: String?) {
        let redirections = sessions[id].redirections
        for port in route(of: sessions[id]).ports where port.address == address || redirections[port.id] == address {
            sessions[id].redirections[port.id] = target
        }
    }

    /// The effects program decides afresh for each sink or source, since it may serve only one of them.
    mutating func dropRedirections(leaving previous: Route, of isConcerned: (SessionID) -> Bool) {
        for id in sessions.digests.filter({ $0.isRedirected && isConcerned($0.id) }).map(\.id) {
            let ports = route(of: sessions[id]).ports
            for port in previous.ports where !ports.contains(where: { $0.id == port.id && $0.address == port.address })
            {
                sessions[id].redirections[port.id] = nil
            }
        }
    }

    package func redirection(of port: AudioPort, for id: SessionID) -> String? {
        sessions.contains(id) ? sessions[id].redirections[port.id] : nil
    }

    /// The route with the addresses that this session's streams are to use.
    func redirectedRoute(for session: Session) -> Route {
        var route = route(of: session)
        guard !session.redirections.isEmpty else { return route }
        func redirected(_ port: AudioPort) -> AudioPort {
            // A device that can be unplugged has to be the route itself, or its loss would go unnoticed.
            let target = router.ports.first {
                $0.address == session.redirections[port.id] && $0.direction == port.direction && $0.type.isBuiltIn
            }
            var port = port
            if port.address != nil, let address = target?.address { port.address = address }
            return port
        }
        (route.inputs, route.outputs) = (route.inputs.map(redirected), route.outputs.map(redirected))
        return route
    }
}
