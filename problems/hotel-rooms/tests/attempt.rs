//! Grades your attempt at this kata, once there is one.

fn main() {
    harness::suite!(hotel_rooms::HotelRooms).attempt()
}
