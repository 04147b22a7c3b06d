import QtQuick
import Dramaturg
import Dramaturg.App

// Turns every pane that tells a story from prose to the log, and back.
PushButton {
    glyph: Preferences.showsLog ? "book" : "list-ol"
    iconOnly: true
    objectName: "logSwitch"
    text: Preferences.showsLog ? qsTr("Show the story as prose") : qsTr("Show the log: every event, with its minute")

    onClicked: Preferences.showsLog = !Preferences.showsLog
}
