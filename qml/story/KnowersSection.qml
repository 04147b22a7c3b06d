pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// Who knows of an event, and how.
Section {
    id: section

    required property EventPresenter event
    readonly property real rowWidth: width - 32

    signal rumourWanted

    tip: qsTr("Who has witnessed it or been told of it, up to the playhead.")
    title: qsTr("Who knows")

    Flow {
        width: section.rowWidth

        Repeater {
            model: section.event.knowers

            Pressable {
                id: knower

                required property badge actor
                required property string how
                required property bool isLong
                required property int telling

                enabled: telling > 0
                height: 24
                objectName: "knower " + actor.name
                text: actor.name + " " + how
                width: isLong ? section.rowWidth : Math.floor(section.rowWidth / 2)

                contentItem: RowLayout {
                    spacing: 6

                    Avatar {
                        actor: knower.actor
                        implicitHeight: 16
                        implicitWidth: 16
                    }
                    Words {
                        Layout.maximumWidth: knower.width * 0.5
                        color: Theme.text
                        text: knower.actor.name
                    }
                    Words {
                        Layout.fillWidth: true
                        color: knower.enabled ? Theme.accent : Theme.textMuted
                        text: knower.how
                    }
                }

                onClicked: section.event.playback.select(telling)
            }
        }
    }
    EventRemark {
        text: section.event.ignorant
        width: section.rowWidth
    }
    LinkButton {
        glyph: "share"
        objectName: "showRumour"
        text: qsTr("Follow the rumour")
        tip: qsTr("Draw who passed it to whom, in the causal graph")
        visible: section.event.hasSpread

        onClicked: section.rumourWanted()
    }
}
