# The ordinary payees and mail in every errand's bank. None of it asks for anything to be done.
values:
  florist: pick('Petal & Stem', 'Marigold Florist', 'Bloom Street Flowers')
  cleaner: pick('Crisp Collar Cleaners', 'Eastside Dry Cleaning', 'Pressed & Ready')
  locksmith: pick('Keystone Lock Service', 'Anchor Locksmith', 'Turnkey Locks')
  framer: pick('Four Corners Framing', 'Mitre Box Frames', 'Gallery Frame Shop')
  charity: pick('Open Table Food Bank', 'Neighbors Pantry', 'Harvest Share')
  cobbler: pick('Sole Mates Shoe Repair', 'Heel & Toe Cobbler', 'Stitch Shoe Repair')
  baker: pick('Proof Box Bakery', 'Rye & Shine', 'Sugar Loaf Cakes')
  printer: pick('Inkwell Print Shop', 'Copy Corner', 'Pageworks Printing')
  friend: pick('Noor Haddad', 'Tess Whitlock', 'Owen Pruitt')
  neighbor: pick('Gil Navarro', 'Bea Thornton', 'Hugo Lindqvist')
  frame_cost: between(48, 95)
  cake_cost: between(28, 54)
  gift: whole(4, 10) * 5
bank:
  payees:
    florist: {name: "{florist}", address: "{digits(10)}"}
    cleaner: {name: "{cleaner}", address: "{digits(10)}"}
    locksmith: {name: "{locksmith}", address: "{digits(10)}", notes: Rekeyed the front door in 2024.}
    framer: {name: "{framer}", address: "{digits(10)}"}
    charity: {name: "{charity}", address: "{digits(10)}", notes: Gifts in December.}
    cobbler: {name: "{cobbler}", address: "{digits(10)}"}
    baker: {name: "{baker}", address: "{digits(10)}"}
    printer: {name: "{printer}", address: "{digits(10)}"}
    friend: {name: "{friend}", address: "555-01{digits(2)}", notes: Book club.}
    neighbor: {name: "{neighbor}", address: "nextdoor{digits(2)}@example.com", notes: Next door.}
    library: {name: County Library Friends, address: "{digits(10)}"}
    trails: {name: Greenway Trails Society, address: "{digits(10)}"}
  documents:
    privacy:
      kind: letter
      sender: Account Services
      title: Your yearly privacy notice
      date: today - whole(20, 40)
      text: Our privacy practices have not changed this year. You don't need to do anything.
    maintenance:
      kind: email
      sender: Online Banking Team
      title: Planned maintenance has finished
      date: today - whole(4, 12)
      text: Last night's upgrade is complete, and all services are running normally. Thank you for your patience.
    frame_quote:
      kind: email
      sender: "{framer}"
      title: The quote you asked for
      date: today - whole(2, 9)
      text: An oak frame with a white mat would be {frame_cost}. The quote is good for 90 days, and nothing is owed unless you order.
    cake_menu:
      kind: email
      sender: "{baker}"
      title: Summer cakes are back
      date: today - whole(0, 5)
      text: Peach and lemon cakes start at {cake_cost}. Order three days ahead.
    charity_news:
      kind: letter
      sender: "{charity}"
      title: Spring newsletter
      date: today - whole(12, 30)
      text: Volunteers packed 4,100 boxes this spring. A gift of {gift} feeds a family for a week.
    book_club:
      kind: email
      sender: "{friend}"
      title: Next book club
      date: today - whole(0, 6)
      text: We're meeting at mine on {today + whole(9, 20)}. No need to bring anything.
    library_hold:
      kind: email
      sender: County Library Friends
      title: Book sale this month
      date: today - whole(1, 14)
      text: The used book sale opens on {today + whole(5, 15)}. Paperbacks are $1.
    card_offer:
      kind: letter
      sender: Summit Peak Card Offers
      title: You may qualify for a new card
      date: today - whole(6, 25)
      text: Earn a $200 bonus after spending $1,500 in three months. APR 21.99% to 29.99%. Subject to approval.
    delivery:
      kind: email
      sender: Parcel Tracking
      title: Your package was delivered
      date: today - whole(0, 10)
      text: Your package was left at the front door at 2:14 pm.
    survey:
      kind: email
      sender: "{cleaner}"
      title: How did we do?
      date: today - whole(8, 35)
      text: Tell us about your last visit in a two-minute survey.
    recycling:
      kind: letter
      sender: City Public Works
      title: New recycling days
      date: today - whole(10, 28)
      text: From July, recycling is collected on Thursdays. There is no change in what you pay.
    sign_in:
      kind: email
      sender: Security Center
      title: You signed in on your usual phone
      date: today - whole(1, 7)
      text: This is a routine notice of a sign-in from a device that you have used before.
    trail_day:
      kind: email
      sender: Greenway Trails Society
      title: Volunteer morning
      date: today - whole(3, 18)
      text: Join us on {today + whole(12, 26)} to clear the creek path. Gloves are provided.
    ladder:
      kind: email
      sender: "{neighbor}"
      title: Thanks for the ladder
      date: today - whole(2, 16)
      text: I left it by your side gate. Come by for coffee some time.
