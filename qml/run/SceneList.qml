import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// The stage map as text.
List {
    id: list

    required property Playback playback

    activeFocusOnTab: true
    model: scene.rows
    Accessible.name: qsTr("Stages and who is on them")
    Accessible.role: Accessible.List

    delegate: Item {
        id: row

        required property badge actor
        required property string detail
        readonly property bool isStage: actor.name === ""
        required property string title

        height: isStage ? 34 : 24
        objectName: "scene " + title
        width: ListView.view.width
        Accessible.name: title + " " + detail
        Accessible.role: Accessible.ListItem

        RowLayout {
            anchors.bottom: parent.bottom
            height: 24
            spacing: 8
            width: parent.width - 32
            x: 16

            Avatar {
                actor: row.actor
                visible: !row.isStage
            }
            Words {
                Layout.maximumWidth: row.width / 2
                color: Theme.text
                font: row.isStage ? Theme.title : Theme.body
                text: row.title
            }
            Words {
                id: detail

                Layout.fillWidth: true
                color: row.isStage ? Theme.textMuted : Theme.textSecondary
                text: row.detail

                Hint {
                    text: detail.truncated ? row.detail : ""
                }
            }
        }
    }

    ScenePresenter {
        id: scene

        playback: list.playback
    }
}
