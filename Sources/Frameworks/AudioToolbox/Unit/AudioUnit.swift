// The I/O audio units. Any thread may call these, also from a unit's own callbacks.

private let units = Handles<IOUnit>()
private let components = [kAudioUnitSubType_RemoteIO, kAudioUnitSubType_VoiceProcessingIO]

/// The next I/O unit that matches, or the first after nil. A field of 0 matches anything.
public func AudioComponentFindNext(_ inComponent: AudioComponent?, _ inDesc: UnsafePointer<AudioComponentDescription>)
    -> AudioComponent?
{
    let requested = inDesc.pointee
    guard [0, kAudioUnitType_Output].contains(requested.componentType),
        [0, kAudioUnitManufacturer_Apple].contains(requested.componentManufacturer)
    else { return nil }
    return components.indices.first {
        $0 >= Int(bitPattern: inComponent) && [0, components[$0]].contains(requested.componentSubType)
    }
    .flatMap { AudioComponent(bitPattern: $0 + 1) }
}

/// Makes a unit. It plays and does not record, until `EnableIO` says otherwise.
@discardableResult
public func AudioComponentInstanceNew(
    _ inComponent: AudioComponent, _ outInstance: UnsafeMutablePointer<AudioComponentInstance?>
) -> OSStatus {
    StatusError.catching { () throws(StatusError) in
        guard case let index = Int(bitPattern: inComponent) - 1, components.indices.contains(index) else {
            throw .badParameter
        }
        outInstance.pointee = try units.add { _ in
            IOUnit(processesVoice: components[index] == kAudioUnitSubType_VoiceProcessingIO)
        }
    }
}

/// Stops a unit and releases it.
@discardableResult
public func AudioComponentInstanceDispose(_ inInstance: AudioComponentInstance) -> OSStatus {
    units.remove(inInstance)?.io.stop() == nil ? kAudio_ParamError : noErr
}

/// Makes a unit ready to start. Which of its sides are enabled can then no longer change.
@discardableResult
public func AudioUnitInitialize(_ inUnit: AudioUnit) -> OSStatus {
    units.call(inUnit) { $0.settings.update { $0.isInitialized = true } }
}

/// Stops a unit, and lets its sides be enabled and disabled.
@discardableResult
public func AudioUnitUninitialize(_ inUnit: AudioUnit) -> OSStatus {
    units.call(inUnit) {
        $0.io.stop()
        $0.settings.update { $0.isInitialized = false }
    }
}

/// Activates the session and starts the callbacks, also after an interruption. Voice processing selects `voiceChat`.
@discardableResult
public func AudioOutputUnitStart(_ ci: AudioUnit) -> OSStatus {
    units.call(ci) { unit throws(StatusError) in try unit.start() }
}

/// No callback is running when this returns, unless it is the caller.
@discardableResult
public func AudioOutputUnitStop(_ ci: AudioUnit) -> OSStatus { units.call(ci) { $0.io.stop() } }

/// From a callback, gets captured frames from bus 1. Buffers without memory get the unit's own, until the next call.
@discardableResult
public func AudioUnitRender(
    _ inUnit: AudioUnit, _ ioActionFlags: UnsafeMutablePointer<AudioUnitRenderActionFlags>?,
    _ inTimeStamp: UnsafePointer<AudioTimeStamp>,
    _ inOutputBusNumber: UInt32, _ inNumberFrames: UInt32, _ ioData: UnsafeMutablePointer<AudioBufferList>
) -> OSStatus {
    units.call(inUnit) { unit throws(StatusError) in
        guard inOutputBusNumber == 1 else { throw StatusError(status: kAudioUnitErr_InvalidElement) }
        try unit.fetchInput(frames: Int(inNumberFrames), into: UnsafeMutableAudioBufferListPointer(ioData))
    }
}

/// Reads a property.
@discardableResult
public func AudioUnitGetProperty(
    _ inUnit: AudioUnit, _ inID: AudioUnitPropertyID, _ inScope: AudioUnitScope, _ inElement: AudioUnitElement,
    _ outData: UnsafeMutableRawPointer, _ ioDataSize: UnsafeMutablePointer<UInt32>
) -> OSStatus {
    units.call(inUnit) { unit throws(StatusError) in
        try unit.value(of: inID, scope: inScope, bus: inElement).store(
            at: outData, room: ioDataSize, or: StatusError(status: kAudioUnitErr_InvalidPropertyValue))
    }
}

/// Writes a property.
@discardableResult
public func AudioUnitSetProperty(
    _ inUnit: AudioUnit, _ inID: AudioUnitPropertyID, _ inScope: AudioUnitScope, _ inElement: AudioUnitElement,
    _ inData: UnsafeRawPointer?, _ inDataSize: UInt32
) -> OSStatus {
    units.call(inUnit) { unit throws(StatusError) in
        try unit.set(
            inID, scope: inScope, bus: inElement,
            to: PropertyBytes(inData, size: inDataSize, or: StatusError(status: kAudioUnitErr_InvalidPropertyValue)))
    }
}
