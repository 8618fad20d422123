extension SessionRequest {
    /// The requests that take this one back, given the state before it. They do no harm if it never took effect.
    ///
    /// Giving up the session is not taken back, because activating again could interrupt others.
    package func undoing(_ status: SessionStatus, _ hardware: HardwareStatus, wasRecording: Bool) -> [SessionRequest] {
        let (old, wishes) = (status.configuration, status.preferences)
        let deactivation: [SessionRequest] = status.isActive ? [] : [.deactivate(notifyOthers: true)]
        switch self {
        case .activate: return deactivation
        case .startRecording: return (wasRecording ? [] : [.stopRecording]) + deactivation
        case .setCategory, .setMode:
            return [
                .setCategory(
                    category: old.category.appleName, mode: old.mode.appleName, options: old.passedOptions.rawValue,
                    policy: old.routeSharing.rawValue)
            ]
        case .setFlag(let flag, _):
            let wasOn =
                switch flag {
                case .prefersNoInterruptionsFromSystemAlerts: wishes.noInterruptionsFromSystemAlerts
                case .prefersInterruptionOnRouteDisconnect: wishes.interruptionOnRouteDisconnect
                case .allowsSystemSoundsDuringRecording: wishes.systemSoundsDuringRecording
                }
            return [.setFlag(flag: flag, isOn: wasOn)]
        case .overrideOutput: return [.overrideOutput(toSpeaker: wishes.overridesToSpeaker)]
        case .preferInput: return [.preferInput(port: wishes.input)]
        case .preferDataSource(let port, _): return [.preferDataSource(port: port, source: wishes.dataSources[port])]
        case .preferPolarPattern(let port, let source, _):
            return [.preferPolarPattern(port: port, source: source, pattern: wishes.polarPatterns[source])]
        case .preferSampleRate: return [.preferSampleRate(hertz: wishes.sampleRate ?? hardware.sampleRate)]
        case .preferBufferDuration:
            return [.preferBufferDuration(seconds: wishes.bufferDuration ?? hardware.bufferDuration)]
        case .preferChannels(let direction, _):
            return [
                .preferChannels(
                    direction: direction, count: direction == .input ? hardware.inputChannels : hardware.outputChannels)
            ]
        case .setInputGain: return [.setInputGain(gain: hardware.inputGain)]
        case .setOutputVolume: return [.setOutputVolume(volume: hardware.outputVolume)]
        case .pickOutput: return hardware.route.outputs.prefix(1).map { .pickOutput(port: $0.id) }
        case .beginBackgroundTask: return [.endBackgroundTask]
        case .deactivate, .setPlaying, .stopRecording, .setListening, .requestRecordPermission, .endBackgroundTask:
            return []
        }
    }
}
