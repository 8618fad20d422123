import BatonTesting
import BatonUIKit
import CoreTelephony
import TestSupport
import Testing

@MainActor
@Suite(.simulatedPhone(.quick()))
struct LifecycleTests {
    let inbox = Inbox()
    let application = UIApplication.shared

    @Test func s37AResetDestroysPlayersAndConfiguration() async throws {
        let player = try play(440, mode: .spokenAudio, .duckOthers)
        await phone.advance(by: 1)
        try await phone.cause(.mediaServicesCrash)
        #expect(refusal { try session.setCategory(.playback) } == .mediaServicesFailed)
        try await phone.cause(.mediaServicesRestart)
        #expect(inbox.notifications.values.suffix(2).allSatisfy { $0.userInfo == nil })
        #expect(inbox.take() == ["lost", "reset"])
        #expect((session.category, session.mode, session.categoryOptions) == (.soloAmbient, .default, []))
        #expect(!player.isPlaying)
        #expect(!player.play())
        await phone.advance(by: 1)
        #expect(phone.app.heard(since: 1).isSilent)

        let fresh = try play()
        await phone.advance(by: 1)
        #expect(fresh.isPlaying)
        #expect(phone.app.isAudible)
    }

    @Test(.simulatedPhone(.quick(backgroundAudio: false)), arguments: [PhoneEvent.lock, .home])
    func s38PlayersFreezeInTheBackgroundAndContinue(leaving: PhoneEvent) async throws {
        let seen = Log<String>()
        let observer = NotificationCenter.default.addObserver(forName: nil, object: application, queue: nil) {
            seen.add("\($0.name.rawValue.dropFirst(13).dropLast(12)) \(UIApplication.shared.applicationState)")
        }
        defer { NotificationCenter.default.removeObserver(observer) }
        let player = try play()
        await phone.advance(by: 1)
        try await phone.cause(leaving)
        await phone.advance(by: 60)
        #expect(!phone.app.isActive)
        #expect(!phone.app.isAudible)
        try await phone.app.bringToFront()
        await phone.advance(by: 1)
        #expect(player.currentTime == 2)
        #expect(phone.app.isActive)
        #expect(inbox.interruptions.isEmpty)
        #expect(
            seen.values == [
                "WillResignActive background", "DidEnterBackground background", "WillEnterForeground active",
                "DidBecomeActive active",
            ])
    }

    @Test func s39SoundKeepsAnAppAliveAndSilenceSuspendsIt() async throws {
        let player = try play()
        try await phone.cause(.lock)
        await phone.advance(by: 60)
        player.pause()
        await phone.advance(by: 4.9)
        #expect(phone.app.state == .background)
        await phone.advance(by: 0.1)
        #expect(phone.app.state == .suspended)
        #expect(!phone.app.isActive)
        _ = inbox.take()
        try await phone.cause(.connect(.headphones))
        #expect(inbox.take(routes: true).isEmpty)
        try await phone.cause(.unlock)
        #expect(inbox.take(routes: true) == ["newDeviceAvailable"])
    }

    @Test(arguments: [9, 10, 15, 16])
    func s39SomeVersionsReportASuspensionLate(iOS: Int) async throws {
        try await withSimulatedPhone(.quick(iOS: iOS)) { phone in
            let inbox = Inbox()
            try activate(.playback)
            try await phone.cause(.home)
            await phone.advance(by: 6)
            try await phone.app.bringToFront()
            let marks = inbox.notifications.values.compactMap {
                $0.userInfo?[AVAudioSessionInterruptionWasSuspendedKey] as? Bool
            }
            #expect(marks == ((10...15).contains(iOS) ? [true] : []))
            #expect(inbox.take() == marks.map { _ in "began appWasSuspended" })
        }
    }

    @Test(arguments: [true, false])
    func s41TasksShareThirtySeconds(endsTask: Bool) async throws {
        #expect(application.backgroundTimeRemaining == .greatestFiniteMagnitude)
        let expiries = Log<Double>()
        let first = application.beginBackgroundTask()
        let second = application.beginBackgroundTask(withName: "upload") { expiries.add(phone.now) }
        let player = try play()
        try await phone.cause(.home)
        await phone.advance(by: 100)
        player.stop()
        await phone.advance(by: 10)
        application.endBackgroundTask(first)
        #expect(application.backgroundTimeRemaining == 20)
        await phone.advance(by: 19.5)
        #expect(expiries.values == [129])
        #expect(application.beginBackgroundTask() == .invalid)
        if endsTask { application.endBackgroundTask(second) }
        await phone.advance(by: 6)
        #expect(phone.app.state == (endsTask ? .suspended : .notRunning))
    }

    @Test func p33CallsAreReportedBeforeTheirInterruptions() async throws {
        let (center, calls) = (CTCallCenter(), Log<(id: String, state: String, told: Int)>())
        center.callEventHandler = { [inbox] call in
            calls.add(
                (
                    call.callID, call.callState,
                    inbox.notifications.values.count { $0.name == Session.interruptionNotification }
                ))
        }
        try session.setActive(true)
        try await phone.cause(.incomingCall, .answerCall)
        #expect(center.currentCalls?.map(\.callState) == [CTCallStateConnected])
        try await phone.cause(.endCall, .alarmRings, .alarmStops)
        #expect(center.currentCalls == nil)
        #expect(calls.values.map(\.state) == [CTCallStateIncoming, CTCallStateConnected, CTCallStateDisconnected])
        #expect(calls.values.map(\.told) == [0, 1, 1])
        #expect(Set(calls.take().map(\.id)).count == 1)

        try await phone.cause(.sleep, .outgoingCall, .answerCall, .endCall, .outgoingCall, .unlock)
        #expect(calls.values.map(\.state) == [CTCallStateDisconnected, CTCallStateDialing])
    }
}
