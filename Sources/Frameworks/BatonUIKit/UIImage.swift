import BatonCodecs

/// A PNG or JPEG file in memory. It is never decoded, only passed on as artwork.
open class UIImage: NSObject, @unchecked Sendable {
    package let data: Data
    private let header: CoverImage

    /// Nil for anything but PNG and JPEG.
    public init?(data: Data) {
        guard let header = CoverImage(data) else { return nil }
        self.data = data
        self.header = header
    }

    public convenience init?(contentsOfFile path: String) {
        guard let data = FileManager.default.contents(atPath: path) else { return nil }
        self.init(data: data)
    }

    /// In pixels.
    open var size: CGSize { CGSize(width: header.width, height: header.height) }

    /// Its bytes if it is a PNG, and otherwise nil.
    public func pngData() -> Data? { header.isPNG ? data : nil }

    /// Its bytes if it is a JPEG, and otherwise nil.
    public func jpegData(compressionQuality: CGFloat) -> Data? { header.isPNG ? nil : data }
}
