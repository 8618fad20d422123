import BatonCodecs

/// A PNG or JPEG file in memory. It is never decoded, only passed on as artwork.
open class UIImage: NSObject, @unchecked Sendable {
    private let file: (bytes: Data, header: ImageHeader)?

    /// An empty image, which shows as no artwork.
    public override init() { file = nil }

    /// Nil for anything but PNG and JPEG.
    public init?(data: Data) {
        guard let header = ImageHeader(data) else { return nil }
        file = (data, header)
    }

    /// Nil if the file cannot be read, or is neither PNG nor JPEG.
    public convenience init?(contentsOfFile path: String) {
        guard let data = FileManager.default.contents(atPath: path) else { return nil }
        self.init(data: data)
    }

    package var data: Data? { file?.bytes }

    /// In pixels.
    open var size: CGSize { file.map { CGSize(width: $0.header.width, height: $0.header.height) } ?? .zero }

    /// Its bytes if it is a PNG, and otherwise nil.
    public func pngData() -> Data? { file?.header.isPNG == true ? data : nil }

    /// Its bytes if it is a JPEG, and otherwise nil.
    public func jpegData(compressionQuality: CGFloat) -> Data? { file?.header.isPNG == false ? data : nil }
}
