//! All that a mode or the menu may touch besides its own state.

use std::rc::Rc;

use super::config::{Config, StartMode, Theme};
use super::friends::inbox::Inbox;
use super::intent::NoticeIntent;
use super::menu::{MenuIntent, Page};
use super::pacer::Pacer;
use super::settings::{Setting, Settings};
use super::storage::{Storage, StorageNews};
use super::{Chunk, Effect, Failure, Intent, Next, Outbox, PageEvent, Unreadable, World};

pub(super) struct Context {
    pub world: Rc<dyn World>,
    /// The attributes, as far as they have been carried out.
    pub config: Config,
    pub settings: Settings,
    pub storage: Storage,
    pub inbox: Inbox,
    /// The clock, the animation and the automatic steps.
    pub pacer: Pacer,
    pub notice: Option<Notice>,
    pub outbox: Outbox,
}

/// A message over the board.
pub(super) struct Notice {
    pub failure: Box<Failure>,
    /// The message key of a button, and what it does.
    pub button: Option<(&'static str, Intent)>,
    lifetime: Lifetime,
}

enum Lifetime {
    UntilClosed,
    /// It came with the current intent, and lasts until the board changes after that.
    Fresh,
    UntilChange,
}

impl Context {
    pub fn new(world: Rc<dyn World>) -> Context {
        Context {
            storage: Storage::new(world.clone()),
            world,
            config: Config::default(),
            settings: Settings::default(),
            inbox: Inbox::default(),
            pacer: Pacer::default(),
            notice: None,
            outbox: Outbox::default(),
        }
    }

    pub fn emit(&mut self, effect: Effect) {
        self.outbox.effects.push(effect);
    }

    /// Says whether the shell has a chunk, and asks for it if not.
    pub fn require(&mut self, chunk: Chunk) -> bool {
        let is_loaded = self.world.is_loaded(chunk);
        if !is_loaded {
            self.emit(Effect::Load { chunk });
        }
        is_loaded
    }

    pub fn dice_seed(&self) -> u64 {
        (self.config.content.seed).unwrap_or_else(|| self.world.random())
    }

    /// Changes a setting, as the player's own choice, and stores it.
    pub fn set(&mut self, setting: Setting) {
        match &setting {
            &Setting::Theme(theme) => self.set_theme(Some(theme)),
            Setting::Lang(lang) => self.set_lang(Some(lang.clone())),
            _ => {}
        }
        self.settings.choose(setting, &mut self.storage);
    }

    /// Clears storage, and goes back to the settings that the page has asked for.
    pub fn forget_everything(&mut self) {
        if self.storage.setting::<String>("theme").is_some() {
            self.set_theme(None);
        }
        if self.storage.setting::<String>("lang").is_some() {
            self.set_lang(None);
        }
        self.storage.clear();
        self.settings = Settings::new(&self.config);
    }

    // These three are attributes of the element, so that the page can follow them.

    pub fn set_mode(&mut self, mode: StartMode) {
        self.config.mode = mode;
        self.set_attribute("mode", Some(mode.into()));
    }

    pub fn set_theme(&mut self, theme: Option<Theme>) {
        self.config.theme = theme;
        self.set_attribute("theme", theme.map(Into::into));
    }

    pub fn set_lang(&mut self, lang: Option<String>) {
        self.set_attribute("lang", lang.as_deref());
        self.config.lang = lang;
    }

    fn set_attribute(&mut self, name: &'static str, value: Option<&str>) {
        let value = value.map(String::from);
        self.emit(Effect::SetAttribute { name, value });
    }

    /// Tells the player something that is no error.
    pub fn notify(&mut self, key: &'static str, button: Option<(&'static str, Intent)>) {
        let failure = Failure::new(key, String::new());
        self.notice = Some(Notice {
            failure,
            button,
            lifetime: Lifetime::UntilClosed,
        });
    }

    /// As [`notify`](Self::notify), for something that stops being true when the board changes.
    pub fn notify_until_change(
        &mut self,
        key: &'static str,
        button: Option<(&'static str, Intent)>,
    ) {
        self.notify(key, button);
        self.expire_notice_on_change();
    }

    pub fn expire_notice_on_change(&mut self) {
        self.notice
            .iter_mut()
            .for_each(|it| it.lifetime = Lifetime::Fresh);
    }

    /// Runs after every intent.
    pub fn age_notice(&mut self, has_board_changed: bool) {
        match self.notice.as_mut().map(|notice| &mut notice.lifetime) {
            Some(lifetime @ Lifetime::Fresh) => *lifetime = Lifetime::UntilChange,
            Some(Lifetime::UntilChange) if has_board_changed => self.notice = None,
            _ => {}
        }
    }

    /// Tells the player and the page of an error, and gives it back for the caller to return.
    pub fn report(&mut self, failure: Box<Failure>, retry: Option<Intent>) -> Box<Failure> {
        let message = failure.message.clone();
        self.outbox.events.push(PageEvent::Error { message });
        self.notice = Some(Notice {
            failure: failure.clone(),
            button: retry.map(|intent| ("retry", intent)),
            lifetime: Lifetime::UntilClosed,
        });
        failure
    }

    pub fn shows_notice(&self, key: &str) -> bool {
        (self.notice.as_ref()).is_some_and(|notice| notice.failure.key == key)
    }

    pub fn withdraw_notice(&mut self, key: &str) {
        self.notice.take_if(|notice| notice.failure.key == key);
    }

    pub fn update_notice(&mut self, intent: NoticeIntent) -> Next {
        let button = self.notice.take().and_then(|notice| notice.button);
        match intent {
            NoticeIntent::Close => Next::Stay,
            NoticeIntent::Accept => button.map_or(Next::Stay, |(_, intent)| Next::Send(intent)),
            NoticeIntent::RetryLanguage => {
                self.emit(Effect::LoadLanguage);
                Next::Stay
            }
        }
    }

    /// Tells the player what has happened in storage since the last call.
    pub fn report_storage(&mut self) {
        for news in self.storage.take_news() {
            match news {
                StorageNews::Working => {
                    self.emit(Effect::Persist);
                    self.withdraw_notice("keep-full");
                    self.withdraw_notice("keep-failed");
                }
                StorageNews::Refused if self.storage.finished_games().is_empty() => {
                    self.notify("keep-failed", None);
                }
                StorageNews::Refused => {
                    let make_room = Intent::Menu(MenuIntent::Open(Page::Room));
                    self.notify("keep-full", Some(("keep-room", make_room)));
                }
                StorageNews::SetAside(Unreadable::Damaged) => self.notify("keep-damaged", None),
                StorageNews::SetAside(Unreadable::Newer) => self.notify("keep-newer", None),
                StorageNews::Forked => self.notify("keep-forked", None),
            }
        }
    }
}
