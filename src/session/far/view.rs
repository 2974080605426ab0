//! A distant game, as the shell sees it.

use super::Far;
use crate::rules::Side;

for_the_shell! {
    pub(crate) struct FriendView {
        pub side: Side,
        #[cfg_attr(feature = "board", tsify(type = r#""choose" | "send" | "wait" | "won" | "lost""#))]
        pub state: &'static str,
        pub has_guest: bool,
        pub has_started: bool,
        /// The fragment of the address that the friend needs.
        pub link: Option<String>,
        pub offers_rematch: bool,
        /// The seat outlasts this page.
        pub is_kept: bool,
        /// The broker's address, and what should lie with it: this game's post first.
        pub relay: String,
        pub posts: Vec<Post>,
    }

    pub(crate) struct Post {
        pub room: String,
        pub mailbox: String,
        pub friends_mailbox: Option<String>,
        pub text: Option<String>,
    }
}

impl Far {
    pub(super) fn post(&self) -> Post {
        let (exchange, side) = (&self.exchange, self.exchange.side());
        Post {
            room: exchange.room(),
            mailbox: exchange.mailbox(side).unwrap_or_default(),
            friends_mailbox: exchange.mailbox(side.other()),
            text: exchange.post(),
        }
    }

    pub fn view(&self, relay: String, is_kept: bool) -> FriendView {
        let exchange = &self.exchange;
        let previous = self.previous.as_ref().filter(|_| !exchange.has_guest());
        let mut posts = Vec::from_iter((!relay.is_empty()).then(|| self.post()));
        posts.extend(
            previous
                .filter(|_| !relay.is_empty())
                .map(|(_, post)| post.clone()),
        );
        FriendView {
            side: exchange.side(),
            state: self.state(),
            has_guest: exchange.has_guest(),
            has_started: exchange.has_started(),
            link: exchange.link(),
            offers_rematch: exchange.rematch().is_some(),
            is_kept,
            relay,
            posts,
        }
    }
}
