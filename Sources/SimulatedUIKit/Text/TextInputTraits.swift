/// Accepted and ignored, like every setting of the keyboard.
public enum UIKeyboardType: Int, Sendable {
    // swift-format-ignore: AlwaysUseLowerCamelCase
    case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad
    case emailAddress, decimalPad, twitter, webSearch, asciiCapableNumberPad
}

/// Accepted and ignored.
public enum UIReturnKeyType: Int, Sendable {
    case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall, `continue`
}

/// Accepted and ignored.
public enum UITextAutocapitalizationType: Int, Sendable { case none, words, sentences, allCharacters }

/// Accepted and ignored.
public enum UITextAutocorrectionType: Int, Sendable { case `default`, no, yes }

/// Accepted and ignored.
public enum UITextSpellCheckingType: Int, Sendable { case `default`, no, yes }

/// Accepted and ignored.
public enum UITextContentType: Sendable {
    case name, givenName, familyName, username, password, newPassword, oneTimeCode
    case emailAddress, telephoneNumber, fullStreetAddress, postalCode, creditCardNumber
}
