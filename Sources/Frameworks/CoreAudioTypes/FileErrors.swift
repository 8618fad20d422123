public let kAudioFileUnspecifiedError: OSStatus = fourCharCode("wht?")
public let kAudioFileUnsupportedFileTypeError: OSStatus = fourCharCode("typ?")
public let kAudioFileUnsupportedDataFormatError: OSStatus = fourCharCode("fmt?")
public let kAudioFilePermissionsError: OSStatus = fourCharCode("prm?")
public let kAudioFileInvalidFileError: OSStatus = fourCharCode("dta?")
public let kAudioFileFileNotFoundError: OSStatus = -43
