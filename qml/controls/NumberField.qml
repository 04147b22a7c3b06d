import QtQuick
import Dramaturg

// A whole number, which is taken as it is typed.
Field {
    id: field

    property int digits: 8
    required property string stored

    signal taken(number: string)

    implicitWidth: 76
    text: stored

    validator: RegularExpressionValidator {
        regularExpression: new RegExp(`\\d{0,${field.digits}}`)
    }

    onEditingFinished: text = Qt.binding(() => field.stored)
    onTextEdited: {
        if (text !== "")
            taken(text);
    }
}
