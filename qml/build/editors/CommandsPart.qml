import QtQuick
import Dramaturg

// What the player can type for a verb.
Column {
    id: commands

    required property string pointer

    spacing: 6
    width: parent?.width ?? 0

    FormRow {
        placeholder: qsTr("with commas between, such as: open door, get {item}")
        pointer: commands.pointer + "/commands"
    }
    FormRow {
        pointer: commands.pointer + "/last_resort"
    }
}
