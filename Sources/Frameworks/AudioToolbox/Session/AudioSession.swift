import BatonRuntime

// The C session interface of iOS 2 to 6 (S42–S44). It shares its state with `AVAudioSession`.

/// One of the `kAudioSessionProperty_…` constants.
public typealias AudioSessionPropertyID = UInt32
/// One of the `kAudioSessionInterruptionType_…` constants.
public typealias AudioSessionInterruptionType = UInt32
/// Gets the client data, and `kAudioSessionBeginInterruption` or `kAudioSessionEndInterruption`.
public typealias AudioSessionInterruptionListener = @convention(c) (UnsafeMutableRawPointer?, UInt32) -> Void
/// Gets the client data, the property, and its size and value. A dictionary or an array is passed as itself.
public typealias AudioSessionPropertyListener =
    @convention(c) (UnsafeMutableRawPointer?, AudioSessionPropertyID, UInt32, UnsafeRawPointer?) -> Void

/// Must come before every other call. Listeners run on the main queue, whatever the run loop.
@discardableResult
public func AudioSessionInitialize(
    _ inRunLoop: CFRunLoop!, _ inRunLoopMode: CFString!, _ inInterruptionListener: AudioSessionInterruptionListener!,
    _ inClientData: UnsafeMutableRawPointer!
) -> OSStatus {
    LegacySession.current.initialize(listener: inInterruptionListener, clientData: inClientData)
}

/// Activates or deactivates the session.
@discardableResult
public func AudioSessionSetActive(_ active: Bool) -> OSStatus { AudioSessionSetActiveWithFlags(active, 0) }

/// Activates the session, or deactivates it and perhaps notifies others.
@discardableResult
public func AudioSessionSetActiveWithFlags(_ active: Bool, _ inFlags: UInt32) -> OSStatus {
    let notifies = inFlags & kAudioSessionSetActiveFlag_NotifyOthersOnDeactivation != 0
    return LegacySession.call { session throws(StatusError) in
        try session.send(active ? .activate : .deactivate(notifyOthers: notifies))
    }
}

/// Reads a property. The caller owns a string, number, array or dictionary that it gets.
@discardableResult
public func AudioSessionGetProperty(
    _ inID: AudioSessionPropertyID, _ ioDataSize: UnsafeMutablePointer<UInt32>!, _ outData: UnsafeMutableRawPointer!
) -> OSStatus {
    LegacySession.call { session throws(StatusError) in
        guard let value = session.value(of: inID) else { throw .unsupportedProperty }
        guard let outData, let ioDataSize, ioDataSize.pointee >= value.size else { throw .badPropertySize }
        value.store(retainedAt: outData)
        ioDataSize.pointee = value.size
    }
}

/// Writes a property.
@discardableResult
public func AudioSessionSetProperty(
    _ inID: AudioSessionPropertyID, _ inDataSize: UInt32, _ inData: UnsafeRawPointer!
) -> OSStatus {
    LegacySession.call { session throws(StatusError) in
        try session.set(inID, to: PropertyBytes(inData, size: inDataSize))
    }
}

/// The size of a property's value.
@discardableResult
public func AudioSessionGetPropertySize(
    _ inID: AudioSessionPropertyID, _ outDataSize: UnsafeMutablePointer<UInt32>!
) -> OSStatus {
    LegacySession.call { session throws(StatusError) in
        guard let size = session.size(of: inID) else { throw .unsupportedProperty }
        outDataSize?.pointee = size
    }
}

/// Calls a function whenever a property changes.
@discardableResult
public func AudioSessionAddPropertyListener(
    _ inID: AudioSessionPropertyID, _ inProc: AudioSessionPropertyListener!, _ inClientData: UnsafeMutableRawPointer!
) -> OSStatus {
    LegacySession.call { session throws(StatusError) in try session.addListener(inProc, inClientData, to: inID) }
}

/// Removes every listener of a property.
@discardableResult
public func AudioSessionRemovePropertyListener(_ inID: AudioSessionPropertyID) -> OSStatus {
    LegacySession.call { $0.removeListeners { $0.property == inID } }
}

/// Removes one listener of a property.
@discardableResult
public func AudioSessionRemovePropertyListenerWithUserData(
    _ inID: AudioSessionPropertyID, _ inProc: AudioSessionPropertyListener!, _ inClientData: UnsafeMutableRawPointer!
) -> OSStatus {
    LegacySession.call { $0.removeListeners { $0.matches(inID, inProc, inClientData) } }
}
