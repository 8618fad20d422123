/// One of the `kAudioQueueProperty_…` constants.
public typealias AudioQueuePropertyID = UInt32
/// One of the `kAudioQueueParam_…` constants.
public typealias AudioQueueParameterID = UInt32
/// The value of a parameter.
public typealias AudioQueueParameterValue = Float
/// Inert: a queue's timeline has no discontinuities to track, so there are none of these.
public typealias AudioQueueTimelineRef = OpaquePointer
/// The closure form of `AudioQueueOutputCallback`.
public typealias AudioQueueOutputCallbackBlock = (AudioQueueRef, AudioQueueBufferRef) -> Void
/// The closure form of `AudioQueueInputCallback`.
public typealias AudioQueueInputCallbackBlock = (
    AudioQueueRef, AudioQueueBufferRef, UnsafePointer<AudioTimeStamp>, UInt32,
    UnsafePointer<AudioStreamPacketDescription>?
) -> Void

/// Properties that can be read. Listeners are notified of `IsRunning`.
public let kAudioQueueProperty_IsRunning: AudioQueuePropertyID = fourCharCode("aqrn")
public let kAudioQueueProperty_StreamDescription: AudioQueuePropertyID = fourCharCode("aqft")
public let kAudioQueueProperty_MaximumOutputPacketSize: AudioQueuePropertyID = fourCharCode("xops")
public let kAudioQueueProperty_CurrentLevelMeter: AudioQueuePropertyID = fourCharCode("aqmv")
public let kAudioQueueProperty_CurrentLevelMeterDB: AudioQueuePropertyID = fourCharCode("aqmd")

/// Properties that can also be written.
public let kAudioQueueProperty_MagicCookie: AudioQueuePropertyID = fourCharCode("aqmc")
public let kAudioQueueProperty_EnableLevelMetering: AudioQueuePropertyID = fourCharCode("aqme")
public let kAudioQueueProperty_EnableTimePitch: AudioQueuePropertyID = fourCharCode("q_tp")
public let kAudioQueueProperty_TimePitchBypass: AudioQueuePropertyID = fourCharCode("qtpb")

/// Inert: there is one way of changing speed, and it keeps the pitch.
public let kAudioQueueProperty_TimePitchAlgorithm: AudioQueuePropertyID = fourCharCode("qtpa")
public let kAudioQueueTimePitchAlgorithm_Spectral: UInt32 = fourCharCode("spec")
public let kAudioQueueTimePitchAlgorithm_TimeDomain: UInt32 = fourCharCode("tido")

/// An output queue's parameters: gain from 0 to 1, speed from 0.5 to 2, cents, seconds and −1 to 1. Speed and pitch
/// need `EnableTimePitch`.
public let kAudioQueueParam_Volume: AudioQueueParameterID = 1
public let kAudioQueueParam_PlayRate: AudioQueueParameterID = 2
public let kAudioQueueParam_Pitch: AudioQueueParameterID = 3
public let kAudioQueueParam_VolumeRampTime: AudioQueueParameterID = 4
public let kAudioQueueParam_Pan: AudioQueueParameterID = 13

/// The statuses of queues. A start that the session refuses gives the session's own.
public let kAudioQueueErr_InvalidBuffer: OSStatus = -66687
public let kAudioQueueErr_BufferEmpty: OSStatus = -66686
public let kAudioQueueErr_InvalidProperty: OSStatus = -66684
public let kAudioQueueErr_InvalidPropertySize: OSStatus = -66683
public let kAudioQueueErr_InvalidParameter: OSStatus = -66682
public let kAudioQueueErr_CannotStart: OSStatus = -66681
public let kAudioQueueErr_BufferInQueue: OSStatus = -66679
public let kAudioQueueErr_InvalidRunState: OSStatus = -66678
public let kAudioQueueErr_InvalidQueueType: OSStatus = -66677
public let kAudioQueueErr_CodecNotFound: OSStatus = -66673
public let kAudioQueueErr_QueueInvalidated: OSStatus = -66671
public let kAudioQueueErr_BufferEnqueuedTwice: OSStatus = -66666
public let kAudioQueueErr_EnqueueDuringReset: OSStatus = -66632

/// Statuses that apps check for, and that Baton never returns.
public let kAudioQueueErr_DisposalPending: OSStatus = -66685
public let kAudioQueueErr_InvalidDevice: OSStatus = -66680
public let kAudioQueueErr_Permissions: OSStatus = -66676
public let kAudioQueueErr_InvalidPropertyValue: OSStatus = -66675
public let kAudioQueueErr_PrimeTimedOut: OSStatus = -66674
public let kAudioQueueErr_CannotStartYet: OSStatus = -66665
