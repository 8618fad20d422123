/// How the current event affects a route change notification (S30).
struct RouteCause: Sendable {
    var reason = RouteChangeReason.categoryChange
    var added: [AudioPort] = []
    var removed: [AudioPort] = []
    var changedOwnCategory: SessionID?
    /// Media services came or went, which has notifications of its own.
    var isSilent = false
}

/// Whose configuration the route follows, and who is told when it changes: S22, S26, S28–S31.
extension Policy {
    /// The session whose configuration selects a zone's route (S22). Nil during a call, and if no app qualifies.
    func routeOwner(in zone: String) -> Session? {
        guard !system.hasCallInProgress else { return nil }
        let claims = sessions.digests.lazy.compactMap { session -> (rank: Int, order: Int, id: SessionID)? in
            let ownZone = session.hasOwnRoute ? sessions[session.id].placement.zone : nil
            guard session.role.isBaton, ownZone ?? homeZone == zone else { return nil }
            // On Linux every app is in the foreground, so the most recently configured one is used.
            guard session.isActive else {
                return session.state == .foreground ? (0, session.configuredAt, session.id) : nil
            }
            return (
                session.configuration.category.traits.hasInput ? 3 : session.isMixable ? 1 : 2, session.activatedAt,
                session.id
            )
        }
        return claims.max { ($0.rank, $0.order) < ($1.rank, $1.order) }.map { sessions[$0.id] }
    }

    /// The route that decides the profiles of Bluetooth cards. Nil if none is in use, as opposed to being what an app
    /// would get.
    package var heldRoute: Route? {
        let chosen = sessions.digests.filter { $0.hasOwnRoute && $0.isActive }.map { route(of: sessions[$0.id]) }
        let held = (routeOwner(in: homeZone)?.isActive == true ? [route] : []) + chosen
        return held.first { $0.ports.contains { $0.type == .bluetoothHFP } } ?? held.first
    }

    func chooseRoute(in zone: String) -> Route {
        let router = settings.zones.isEmpty ? router : router.withOutputs { self.zone(of: $0) == zone }
        if system.hasCallInProgress {
            let call = SessionConfiguration(category: .playAndRecord, mode: .voiceChat)
            return router.route(for: call, SessionPreferences())
        }
        guard let owner = routeOwner(in: zone) else {
            return router.route(for: SessionConfiguration(), SessionPreferences())
        }
        var preferences = owner.preferences
        if !owner.isActive {  // S28
            preferences.input = nil
            preferences.overridesToSpeaker = false
        }
        return router.route(for: owner.configuration, preferences)
    }

    mutating func replacePorts(with ports: [AudioPort], stillPluggedIn: Set<String>) {
        defer { updateZones() }
        guard mediaServicesAreUp || profile.isPhone else { return router.connectAtStart(ports) }
        (routeCause.added, routeCause.removed) = router.replacePorts(
            with: ports, stillPluggedIn: stillPluggedIn, at: now)
        routeCause.reason = .override
        for id in sessions.ids {
            let configuration = sessions[id].configuration
            let isEligible = { (port: AudioPort) in
                port.type.isEligible(for: configuration) && port.joinsByItself
            }
            let preferred = sessions[id].preferences.input
            if routeCause.removed.contains(where: { $0.id == preferred })
                || routeCause.added.contains(where: { $0.direction == .input && isEligible($0) })
            {
                sessions[id].preferences.input = nil  // S28
            }
            if (routeCause.added + routeCause.removed).contains(where: isEligible) {
                sessions[id].preferences.overridesToSpeaker = false  // S26
            }
        }
    }

    mutating func pick(_ device: String) throws(Refusal) {
        guard router.pick(device) else { throw Refusal(.badParam, "S24", "\(device) is not connected.") }
        notePick()
    }

    private mutating func notePick() {
        routeCause.reason = .override
        for id in sessions.ids { sessions[id].preferences.overridesToSpeaker = false }
    }

    mutating func reroute() {
        let isDue = { [self] in self.isDue($0) }
        if let reason = router.applyPendingDefaults(where: isDue) {
            notePick()
            routeCause.reason = reason
        }
        guard !screen.isAsleep || system.foremost != nil else { return }
        updateHomeZone()
        let previous = route
        route = chooseRoute(in: homeZone)
        let isAnnounced = mediaServicesAreUp && !routeCause.isSilent
        if isAnnounced { handleLostHeadphones(previous: previous) }
        let choosers = sessions.digests.filter(\.hasOwnRoute).map(\.id)
        if isAnnounced {
            announceRoute(from: previous, in: homeZone) { !choosers.contains($0) }
        }
        for id in choosers {
            let (session, before) = (sessions[id], sessions[id].placement.route ?? previous)
            sessions[id].placement.route = session.placement.output == nil ? nil : chooseRoute(for: session)
            dropRedirections(leaving: before) { $0 == id }
            // A session that starts on its chosen output has had no other.
            guard isAnnounced, session.hardware != nil else { continue }
            announceRoute(from: before, of: id, in: session.placement.zone ?? homeZone) { $0 == id }
        }
        dropRedirections(leaving: previous) { !choosers.contains($0) }
    }

    /// - Parameter chooser: The session whose own route this is about. Nil for the common one.
    private mutating func announceRoute(
        from previous: Route, of chooser: SessionID? = nil, in zone: String, to isConcerned: (SessionID) -> Bool
    ) {
        var current = chooser.map { route(of: sessions[$0]) } ?? route
        guard let reason = reasonForChange(from: previous, to: current, in: zone, isChosen: chooser != nil) else {
            guard let id = routeCause.changedOwnCategory, isConcerned(id) else { return }
            return decide(id, "S30", .routeChanged(reason: .categoryChange, previous: previous, current: current))
        }
        if reason != .routeConfigurationChange {
            let owner = routeOwner(in: zone)?.id
            for id in sessions.ids(where: { $0.isActive && $0.id != owner && isConcerned($0.id) }) {
                sessions[id].preferences.overridesToSpeaker = false  // S26
            }
        }
        let concerned = sessions.ids { $0.role.isBaton && isConcerned($0.id) }
        if reason == .oldDeviceUnavailable {
            for id in concerned {
                forbidResuming(after: id)
                sessions[id].focus.pause.mayResume = false
                if sessions[id].isPlaying && sessions[id].focus.request.kind?.isMedia == true {
                    sessions[id].wasUnplugged = true
                }
            }
            if let id = nowPlayingApp, isConcerned(id) { interruptForUnplug(id) }
            if chooser == nil { current = route }
        }
        for id in concerned { decide(id, "S30", .routeChanged(reason: reason, previous: previous, current: current)) }
    }

    /// From iOS 17, an unplug also interrupts the Now Playing app (S31).
    private mutating func interruptForUnplug(_ id: SessionID) {
        guard profile.iOS >= 17, sessions[id].isActive, sessions[id].role.isBaton,
            sessions[id].preferences.interruptionOnRouteDisconnect
        else { return }
        interrupt(id, source: nil, Explanation(cause: "an unplugged device", rule: "S31"), reason: .routeDisconnected)
        sessions[id].wasUnplugged = true
        route = chooseRoute(in: homeZone)
    }

    private func reasonForChange(from previous: Route, to route: Route, in zone: String, isChosen: Bool)
        -> RouteChangeReason?
    {
        guard previous.ports.map(\.id) != route.ports.map(\.id) else {
            let isSameSource = previous.inputs.first?.selectedDataSource == route.inputs.first?.selectedDataSource
            return isSameSource ? nil : .routeConfigurationChange
        }
        let unplugged = routeCause.removed.filter { lost in
            // A chosen output counts whatever its type, since a sink that says nothing passes for a speaker (F9).
            let isChoiceGone = isChosen && lost.direction == .output && !outputs.contains { $0.device == lost.device }
            return previous.ports.contains { $0.id == lost.id } && (isUnplug(lost) || isChoiceGone)
        }
        // After the last output is removed another may appear, and playback must not move to it (L4).
        let mayLeak = !profile.isPhone && unplugged.contains { $0.direction == .output }
        if route.ports.isEmpty && routeOwner(in: zone)?.configuration.category != .audioProcessing && !mayLeak {
            return .noSuitableRouteForCategory
        }
        if !unplugged.isEmpty { return .oldDeviceUnavailable }
        let tookRoute = routeCause.added.contains { added in route.ports.contains { $0.id == added.id } }
        return tookRoute ? .newDeviceAvailable : routeCause.reason
    }

    /// Plugging into a jack replaces the device's speaker, microphone or line port. That is not an unplug.
    func isUnplug(_ lost: AudioPort) -> Bool {
        lost.type != .builtInSpeaker
            && !routeCause.added.contains {
                $0.device == lost.device && (lost.type.isBuiltIn || $0.type == .headphones)
            }
    }

    /// A playAndRecord session may force the built-in speaker over any accessory (S26).
    mutating func overrideOutput(toSpeaker: Bool, for id: SessionID) throws(Refusal) {
        let category = sessions[id].configuration.category
        guard !toSpeaker || category == .playAndRecord else {
            throw Refusal(.badParam, "S26", "The speaker override needs the playAndRecord category, not \(category).")
        }
        sessions[id].preferences.overridesToSpeaker = toSpeaker
        routeCause.reason = .override
    }

    /// The connected inputs that the session's category and mode allow (S28).
    func availableInputs(for session: Session) -> [AudioPort] {
        guard session.configuration.category.traits.hasInput else { return [] }
        let usable = router.candidates(.input, for: session.configuration).map(\.id)
        return router.ports.filter { usable.contains($0.id) }.map { port in
            route(of: session).inputs.first { $0.id == port.id }
                ?? router.selectingDataSource(of: port, session.configuration, session.preferences)
        }
    }

    mutating func preferInput(_ port: String?, for id: SessionID) throws(Refusal) {
        if let port, !availableInputs(for: sessions[id]).contains(where: { $0.id == port }) {
            throw Refusal(.badParam, "S28", "“\(port)” is not among the inputs available to this session.")
        }
        sessions[id].preferences.input = port
        routeCause.reason = .override
    }

    /// Chooses one of a port's microphones. Nil clears the choice (S29).
    mutating func preferDataSource(_ source: Int?, on port: String, for id: SessionID) throws(Refusal) {
        if let source { _ = try dataSource(source, on: port) }
        sessions[id].preferences.dataSources[port] = source
    }

    mutating func preferPolarPattern(
        _ pattern: String?, source: Int, on port: String, for id: SessionID
    ) throws(Refusal) {
        let offered = try dataSource(source, on: port)
        if let pattern, !offered.polarPatterns.contains(pattern) {
            throw Refusal(.badParam, "S29", "The \(offered.name) microphone has no \(pattern) pattern.")
        }
        sessions[id].preferences.polarPatterns[source] = pattern
    }

    private func dataSource(_ source: Int, on port: String) throws(Refusal) -> DataSource {
        guard let offered = router.ports.first(where: { $0.id == port })?.dataSources.first(where: { $0.id == source })
        else { throw Refusal(.badParam, "S29", "The port “\(port)” does not offer that data source.") }
        return offered
    }
}
