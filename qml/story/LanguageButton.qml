import QtQuick
import Dramaturg
import Dramaturg.App

// Picks the language in which every pane tells its story.
PushButton {
    id: button

    fill: Languages.current === "" ? "transparent" : Theme.accentSoft
    glyph: "translate"
    iconOnly: true
    objectName: "language"
    text: qsTr("Told in %1").arg(Languages.label)
    visible: Languages.hasTranslations

    onClicked: Languages.offer(button)
}
