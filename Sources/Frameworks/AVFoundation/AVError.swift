import BatonCodecs

/// The domain of errors about media. Those about the network are in `NSURLErrorDomain`.
public let AVFoundationErrorDomain = "AVFoundationErrorDomain"

/// The codes in `AVFoundationErrorDomain`. Compare them with an `NSError`'s `code`.
public enum AVError {
    /// What went wrong.
    public enum Code: Int, Sendable {
        case unknown = -11800
        case mediaServicesWereReset = -11819
        case exportFailed = -11820
        case fileAlreadyExists = -11823
        case decodeFailed = -11821
        case fileFormatNotRecognized = -11828
        case decoderNotFound = -11833
    }

    public static var errorDomain: String { AVFoundationErrorDomain }
}

extension NSError {
    static func media(_ code: AVError.Code, _ description: String) -> NSError {
        NSError(
            domain: AVFoundationErrorDomain, code: code.rawValue, userInfo: [NSLocalizedDescriptionKey: description])
    }
}

extension MediaError {
    func error(about url: URL) -> NSError {
        let text = "\(url.displayName): \(description)"
        func network(_ code: Int) -> NSError {
            NSError(
                domain: NSURLErrorDomain, code: code,
                userInfo: [NSLocalizedDescriptionKey: text, NSURLErrorFailingURLErrorKey: url])
        }
        return switch kind {
        case .notAudio: .media(.fileFormatNotRecognized, text)
        case .unsupportedCodec: .media(.decoderNotFound, text)
        case .damaged: .media(.decodeFailed, text)
        case .missing, .forbidden, .unreadable, .unwritable: .media(.unknown, text)
        case .network(.unsupportedURL): network(NSURLErrorUnsupportedURL)
        case .network(.unknownHost): network(NSURLErrorCannotFindHost)
        case .network(.refused): network(NSURLErrorCannotConnectToHost)
        case .network(.timedOut): network(NSURLErrorTimedOut)
        case .network(.certificate): network(NSURLErrorServerCertificateUntrusted)
        case .network(.endedEarly): network(NSURLErrorNetworkConnectionLost)
        case .network(.cancelled): network(NSURLErrorCancelled)
        case .network(.status(404)): network(NSURLErrorFileDoesNotExist)
        case .network(.status(401)): network(NSURLErrorUserAuthenticationRequired)
        case .network(.status(403)): network(NSURLErrorNoPermissionsToReadFile)
        case .network(.status): network(NSURLErrorBadServerResponse)
        }
    }
}
