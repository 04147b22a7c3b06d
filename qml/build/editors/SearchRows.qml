import QtQuick
import Dramaturg
import Dramaturg.App

// Who or what may fill a socket, and which of them is liked best.
Column {
    id: search

    required property string pointer

    spacing: 6
    width: parent?.width ?? 0

    LabelledScript {
        kind: Builder.Filter
        label: qsTr("From")
        placeholder: qsTr("any that fits")
        pointer: search.pointer + "/from"
    }
    LabelledScript {
        kind: Builder.Reasons
        label: qsTr("Prefer")
        placeholder: qsTr("any of them, at random")
        pointer: search.pointer + "/prefer"
        tip: qsTr("The candidate with the highest total is taken, such as the one whom they trust most.")
    }
}
