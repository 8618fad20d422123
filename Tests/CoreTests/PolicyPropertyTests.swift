import BatonPolicy
import TestSupport
import Testing

/// Random events, and what must hold after each.
private struct Walk {
    static let ports: [AudioPort] = [
        (PortType.builtInSpeaker, Direction.output, "phone"), (.builtInReceiver, .output, "phone"),
        (.builtInMic, .input, "phone"),
        (.headphones, .output, "jack"), (.headsetMic, .input, "jack"), (.bluetoothA2DP, .output, "car"),
        (.bluetoothHFP, .output, "car"), (.bluetoothHFP, .input, "car"), (.hdmi, .output, "tv"),
    ].map {
        AudioPort(
            id: "\($0)\($1)", name: "\($0)", type: $0, direction: $1, device: $2, sampleRates: [48_000],
            channelCount: 2,
            latency: 0, level: 0.5)
    }

    let profile: Profile
    var policy: Policy
    var random: SeededGenerator
    var now = 0.0
    var wakeAt: Double?
    var launched = 0
    var awaitingEnd: Set<SessionID> = []

    init(profile: Profile, seed: UInt64) {
        self.profile = profile
        policy = Policy(profile: profile, ports: Array(Self.ports.prefix(3)))
        random = SeededGenerator(state: seed)
    }

    var isPhone: Bool { profile != .linux }

    mutating func pick<Value>(_ values: [Value]) -> Value { values[Int.random(in: values.indices, using: &random)] }
    mutating func flip() -> Bool { pick([true, false]) }

    mutating func nextEvent() -> PolicyEvent {
        let apps = policy.summaries.filter(\.role.isBaton).map(\.id)
        if apps.count < 2 || (apps.count < 5 && pick(Array(0..<20)) == 0) {
            launched += 1
            let role = isPhone ? Role.app : pick([.app, .app, .app, .runner, .callRunner])
            return .launch(
                SessionID(rawValue: launched), Launch(name: "app \(launched)", role: role, hasBackgroundAudio: flip()))
        }
        let app = pick(apps)
        switch pick(Array(0..<20)) {
        case 0..<4: return .request(app, .activate)
        case 4..<6: return .request(app, .deactivate(notifyOthers: flip()))
        case 6..<8: return .request(app, .setPlaying(isPlaying: pick([true, true, false])))
        case 8..<11:
            let category = pick(SessionCategory.allCases + [.playback, .playback, .playback]).appleName
            let mode = pick([.default, .default, .spokenAudio, .voiceChat] as [SessionMode]).appleName
            return .request(
                app,
                .setCategory(category: category, mode: mode, options: pick([0, 0, 0, 1, 2, 17, 19, 4, 8]), policy: 0))
        case 11:
            return .request(
                app,
                pick([
                    .setListening(isListening: true), .overrideOutput(toSpeaker: true), .beginBackgroundTask,
                    .endBackgroundTask,
                ]))
        case 12:
            let devices = ["phone"] + ["jack", "car", "tv"].filter { _ in flip() }
            return .ports(Self.ports.filter { devices.contains($0.device) })
        case 13:
            return pick([
                .exit(app), .silentSwitch(on: flip()), .mediaServices(areUp: true),
                .mediaServices(areUp: pick([true, false])),
            ])
        case 14:
            now = wakeAt ?? now + 1
            return .timePassed
        case 15..<17 where isPhone: return pick([.bringToFront(app), .bringToFront(app), .lock, .unlock, .goHome])
        case _ where isPhone:
            return .system(
                pick([.incomingCall, .answerCall, .endCall, .endCall, .endCall, .startAlarm, .stopAlarm, .stopAlarm]))
        default:
            let role = pick([Role.mediaPlayer, .stream, .call, .systemSound])
            let id = SessionID(rawValue: -1 - [Role.mediaPlayer, .stream, .call, .systemSound].firstIndex(of: role)!)
            return .program(id, Program(name: "\(role)", role: role, isPlaying: flip()))
        }
    }

    /// Returns the first invariant that the next event breaks.
    mutating func step() -> String? {
        let event = nextEvent()
        let before = policy.summaries
        let outcome = policy.handle(event, at: now)
        wakeAt = outcome.wakeAt
        let sessions = policy.summaries
        let active = sessions.filter(\.status.isActive)

        for decision in outcome.decisions {
            if case .interrupted = decision.action { awaitingEnd.insert(decision.session) }
            if case .activated = decision.action { awaitingEnd.remove(decision.session) }
            if case .interruptionEnded = decision.action, awaitingEnd.remove(decision.session) == nil {
                return "ended without began after \(event)"
            }
            if Int(decision.rule.rawValue.dropFirst()) == nil { return "a decision without a rule" }
        }
        let hasDucker = active.contains { $0.status.configuration.ducksOthers || $0.role == .callRunner }
        let isUnchanged =
            before.map(\.status.configuration) == sessions.map(\.status.configuration)
            && before.map(\.status.isActive) == sessions.map(\.status.isActive)
        var (usual, thorough) = (policy, policy)
        thorough.invalidateDerivedState()
        let checks = [
            "looking only at the sessions that were touched misses nothing":
                usual.handle(.timePassed, at: now).updates.map(\.update)
                == thorough.handle(.timePassed, at: now).updates.map(\.update),
            "calls apart, at most one active session does not mix":
                active.count { !$0.status.configuration.isMixable && $0.role != .callRunner } <= 1,
            "nobody is ducked without an active ducker": hasDucker || sessions.allSatisfy { $0.status.ducking == nil },
            "duckers are never ducked": active.allSatisfy {
                !$0.status.configuration.ducksOthers || $0.status.ducking == nil
            },
            "only active sessions play": sessions.allSatisfy { $0.status.isActive || !$0.isPlaying },
            "an active session is not interrupted": active.allSatisfy { $0.status.interruption == nil },
            "a suspended app is inactive": active.allSatisfy { $0.status.appState != .suspended },
            "no app is active without media services": policy.mediaServicesAreUp
                || !active.contains(where: \.role.isBaton),
            "a refusal changes nothing": outcome.refusal == nil || outcome.refusal?.code == .isBusy || isUnchanged,
            "hands-free takes both directions":
                policy.route.outputs.first?.type != .bluetoothHFP || policy.route.inputs.first?.type == .bluetoothHFP,
            "a wake-up lies ahead": outcome.wakeAt ?? .infinity > now,
        ]
        return checks.first { !$0.value }.map { "\($0.key), after \(event)" }
    }
}

@Test(arguments: [
    Profile.phone(iOS: 18, showsCallsAsBanners: true), .phone(iOS: 14, showsCallsAsBanners: false),
    .linux,
])
func invariantsHoldOverRandomEvents(profile: Profile) {
    for seed in 0..<UInt64(100) {
        var walk = Walk(profile: profile, seed: seed)
        let broken = (0..<300).lazy.compactMap { step in walk.step().map { "seed \(seed), step \(step): \($0)" } }
        for failure in broken {
            Issue.record("\(failure)")
            return
        }
    }
}
