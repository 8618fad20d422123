// Stand-ins for the Core Foundation types that the C interfaces take. `as` casts to them work as on iOS.

public typealias CFTypeRef = AnyObject
public typealias CFString = NSString
public typealias CFNumber = NSNumber
public typealias CFArray = NSArray
public typealias CFDictionary = NSDictionary
public typealias CFURL = NSURL
public typealias CFRunLoop = RunLoop
