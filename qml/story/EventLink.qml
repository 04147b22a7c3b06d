import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// An event at the other end of a cause.
Pressable {
    id: link

    required property string kind
    required property string number
    required property int page
    required property string sentence

    horizontalPadding: 6
    text: sentence
    tip: ({
            "reaction": qsTr("Reaction: the later event was planned in answer to the earlier."),
            "heard": qsTr("Heard: the earlier event is the telling through which the reactor learned of it."),
            "about": qsTr("About: the later event speaks of the earlier."),
            "followed": qsTr("Followed: the earlier event is the step before, in a scheme."),
            "learned": qsTr("Learned: through the earlier event somebody came to know what the later one needed them to."),
            "enabled": qsTr("Enabled: the earlier event changed something that the later one required.")
        })[kind]
    verticalPadding: 3
    x: -6

    contentItem: RowLayout {
        spacing: 6

        CauseStroke {
            Layout.alignment: Qt.AlignTop
            kind: link.kind
        }
        Words {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 50
            color: Theme.textMuted
            font: Theme.caption
            text: link.kind
            topPadding: 1
        }
        Words {
            Layout.fillWidth: true
            color: Theme.text
            maximumLineCount: 2
            text: link.sentence
            wraps: true
        }
        Words {
            Layout.alignment: Qt.AlignTop
            color: Theme.textMuted
            font: Theme.caption
            text: qsTr("p. %1").arg(link.number)
            topPadding: 1
        }
    }
}
