/// Where a session's sound goes, if that is not simply the route.
struct Placement: Sendable {
    /// The name of the sink or zone that the session chose, or of the sink on which another program plays.
    var output: String?
    /// The device behind that name. It outlasts the device, so that an unplug can be traced to it.
    var device: String?
    var zone: String?
    /// A server moves a stream just before it reports that the stream's device has gone.
    var lastMove: (from: String, time: Seconds)?
    /// A claim or a `baton run` that has chosen no output is where its streams are.
    var zoneOfMembers: String?
    var route: Route?
}

/// Zones, chosen outputs and unplugs of other programs' headphones: F5, F6 and F9.
extension Policy {
    /// How long after a stream has left a device that device's removal counts as the cause.
    private static let moveTime: Seconds = 1

    package var outputs: [AudioPort] { router.ports.filter { $0.direction == .output } }

    package func zone(of port: AudioPort) -> String { zonesByDevice[port.device] ?? Settings.defaultZone }

    func route(of session: Session) -> Route { session.placement.route ?? route }

    /// Refuses a name that is neither a sink's nor that of a zone that has one.
    package func checkOutput(_ name: String) throws(Refusal) {
        guard port(named: name) == nil else { return }
        if let zone = zone(named: name) {
            guard !outputs.contains(where: { self.zone(of: $0) == zone }) else { return }
            throw Refusal(.badParam, "F9", "No output of the zone “\(zone)” is connected.")
        }
        let choices = outputs.compactMap(\.address) + settings.zones.map(\.name)
        throw Refusal(
            .badParam, "F9",
            "There is no output called “\(name.prefix(100))”. "
                + (choices.isEmpty ? "None is connected." : "The choices are: \(choices.joined(separator: ", ")).")
        )
    }

    mutating func setOutput(_ name: String?, of id: SessionID) {
        let before = sessions[id].placement
        if name != before.output { (sessions[id].placement.output, sessions[id].placement.device) = (name, nil) }
        place(id)
        if let device = before.device, device != sessions[id].placement.device {
            sessions[id].placement.lastMove = (device, now)
            // It must not resume in its new zone before it is known whether this was an unplug.
            if sessions[id].isPausedByFocus { sessions[id].focus.pause.earliestEnd = now + Self.moveTime }
        }
    }

    /// The ports or the settings have changed.
    mutating func updateZones() {
        let earlier = zonesByDevice
        zonesByDevice = [:]
        for (device, ports) in Dictionary(grouping: outputs, by: \.device) where !settings.zones.isEmpty {
            // A card that is changing profile has no sink for a moment.
            let sinks = ports.compactMap(\.address)
            zonesByDevice[device] = sinks.isEmpty ? earlier[device] : settings.zone(ofOutputNamed: sinks + [device])
        }
        for id in sessions.ids(where: { $0.placement.output != nil }) { place(id) }
    }

    /// Programs that choose no output are in the zone of the server's default.
    mutating func updateHomeZone() {
        guard !settings.zones.isEmpty else {
            homeZone = Settings.defaultZone
            return
        }
        let port =
            outputs.first { $0.device == router.defaultOutput } ?? outputs.first { zone(of: $0) == homeZone }
            ?? outputs.first
        homeZone = port.map(zone(of:)) ?? homeZone
    }

    /// The route of a session that has chosen an output. While that is missing, it is the route of its zone.
    func chooseRoute(for session: Session) -> Route {
        let zoneRoute = chooseRoute(in: session.placement.zone ?? homeZone)
        if zoneRoute.outputs.isEmpty && session.kind.kind.outlastsUnplug { return route }
        guard let device = session.placement.device, zoneRoute.outputs.first?.device != device,
            outputs.contains(where: { $0.device == device })
        else { return zoneRoute }
        return router.withOutputs { $0.device == device }.route(for: session.configuration, session.preferences)
    }

    /// Nothing that was playing through lost headphones, or in a lost zone, starts by itself on the speaker (F3), and under `govern = all`
    /// media players pause (F5).
    mutating func handleLostHeadphones(previous: Route) {
        for lost in routeCause.removed where lost.direction == .output {
            let others = outputs.filter { $0.device == lost.device }
            let wereHeadphones =
                lost.joinsByItself && !lost.type.isBuiltIn && isUnplug(lost)
                && !others.contains { $0.joinsByItself && !$0.type.isBuiltIn }
            guard wereHeadphones || (others.isEmpty && !settings.zones.isEmpty) else { continue }
            for session in sessions where used(lost, session, previous) {
                let party = party(session)
                forbidResuming(after: party.leader)
                sessions[session.id].focus.pause.mayResume = false
                guard wereHeadphones, settings.govern == .all, party.kind.isMedia, session.role == .mediaPlayer,
                    session.isActive,
                    session.canPause
                else { continue }
                interrupt(session.id, source: nil, Explanation(cause: "an unplugged device", rule: "F5"))
                sessions[session.id].wasUnplugged = true
            }
        }
    }

    private func used(_ lost: AudioPort, _ session: Session, _ previous: Route) -> Bool {
        let placement = session.placement
        // A port that had no sink any more was kept because its card might have been changing profile (L3).
        if let move = placement.lastMove, !session.role.isBaton, move.from == lost.device,
            lost.address == nil || now - move.time < Self.moveTime
        {
            return true
        }
        return (placement.device ?? (placement.route ?? previous).outputs.first?.device) == lost.device
    }

    private mutating func place(_ id: SessionID) {
        var placement = sessions[id].placement
        if let port = outputs.first(where: { $0.device == placement.device }) ?? placement.output.flatMap(port(named:))
        {
            (placement.device, placement.zone) = (port.device, zone(of: port))
        } else {
            placement.zone = placement.output.flatMap { zone(named: $0) ?? settings.zone(ofOutputNamed: [$0]) }
        }
        sessions[id].placement = placement
        if sessions[id].followsParent && placement.output != nil {
            sessions[leader(of: sessions[id]).id].placement.zoneOfMembers = placement.zone
        }
    }

    private func port(named name: String) -> AudioPort? { outputs.first { $0.address == name || $0.device == name } }

    private func zone(named name: String) -> String? {
        settings.zones.first { $0.name.lowercased() == name.lowercased() }?.name
    }
}
