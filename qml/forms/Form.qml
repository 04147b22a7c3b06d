pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg

// The plain rows for some keys of one definition.
Column {
    id: form

    required property list<string> keys
    required property string pointer

    spacing: 6
    width: parent?.width ?? 0

    Repeater {
        model: form.keys

        FormRow {
            required property string modelData

            pointer: form.pointer + "/" + modelData
        }
    }
}
